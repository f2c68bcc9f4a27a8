import { FolderSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { PERSONAL } from '../../shared/model.ts';
import { useBackendState } from '../client/hooks.ts';
import { Button } from '../parts/button.tsx';
import { Empty } from '../parts/placeholder.tsx';
import { Promises } from '../welcome/promises.tsx';
import { useAddFolder } from './add-folder.tsx';
import { DemoButton } from './demo.tsx';
import { useNavigation, useOverview } from './navigation.tsx';

/** For a list that is empty because nothing has been found, rather than because of a filter. */
export function NothingYet({ title }: { title: string }): ReactNode {
  const { isScanning } = useBackendState();
  const { scope } = useNavigation();
  const { isWelcomeDue } = useOverview();
  const addFolder = useAddFolder();
  const icon = <FolderSearch />;

  if (isScanning) return <Empty icon={icon} title="Looking for memory files…" />;
  if (scope === PERSONAL) {
    return (
      <Empty icon={icon} title={title}>
        Files that apply to all your projects, such as ~/.claude/CLAUDE.md, show here.
      </Empty>
    );
  }
  const action = (
    <>
      <div className="actions">
        <Button look="primary" onClick={addFolder}>
          Add a project folder
        </Button>
        <DemoButton />
      </div>
      {isWelcomeDue && <Promises />}
    </>
  );
  return (
    <Empty icon={icon} title={title} action={action}>
      Memoscope reads CLAUDE.md, AGENTS.md, Cursor rules and the like, in the projects that your
      agents know and in the folders that you add.
    </Empty>
  );
}
