import type { ReactNode } from 'react';
import { PERSONAL } from '../../shared/model.ts';
import type { Project } from '../../shared/views.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { useDialogs } from '../parts/dialog.tsx';
import { useNavigation, useOverview } from '../shell/navigation.tsx';
import { ProjectPicker } from '../shell/project-picker.tsx';
import { PurgeDialog } from './purge-dialog.tsx';

export function PurgeMemoryButton({ id }: { id: string }): ReactNode {
  const dialogs = useDialogs();
  return (
    <footer className="pane-foot">
      <CommandButton
        command="purgeMemory"
        look="quiet"
        title="Erase it for good, for a secret or something private"
        onRun={() => dialogs.open(<PurgeDialog kind="memory" id={id} />)}
      />
    </footer>
  );
}

/** Opens the purge of the sidebar's project, or else asks which. */
export function usePurgeProject(): () => void {
  const dialogs = useDialogs();
  const { scope } = useNavigation();
  const projects = useOverview().projects.filter(({ id }) => id !== PERSONAL);
  const preview = ({ id }: Project): void => dialogs.open(<PurgeDialog kind="project" id={id} />);
  return () => {
    const chosen = projects.find(({ id }) => id === scope);
    if (chosen) return preview(chosen);
    dialogs.open(
      <ProjectPicker label="Purge which project?" projects={projects} onPick={preview} />,
    );
  };
}
