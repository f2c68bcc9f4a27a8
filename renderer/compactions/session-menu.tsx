import { Ellipsis } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { COMMANDS } from '../commands/catalog.ts';
import { useCommand } from '../commands/registry.ts';
import { IconButton } from '../parts/button.tsx';
import { useDialogs } from '../parts/dialog.tsx';
import { Picker } from '../parts/picker.tsx';
import { PurgeDialog } from '../purge/purge-dialog.tsx';
import { ReversalDialog } from '../snapshots/reversal-dialog.tsx';

interface Action {
  id: string;
  label: string;
  detail: string;
  run: () => void;
}

/** The rare actions on a session, which the toolbar has no room for. */
export function SessionMenu({ session }: { session: string }): ReactNode {
  const dialogs = useDialogs();
  const revoke = (): void =>
    dialogs.open(
      <ReversalDialog
        title="Revoke what this session wrote"
        submitLabel="Revoke"
        nothingToDo="No memory in use is known to come from this session."
        reversal={{ name: 'revokeSession', input: { session } }}
      />,
    );
  const purge = (): void => dialogs.open(<PurgeDialog kind="session" id={session} />);
  useCommand('revokeSession', revoke);
  useCommand('purgeSession', purge);

  const actions: Action[] = [
    { id: 'revoke', label: COMMANDS.revokeSession.title, detail: 'Can be undone', run: revoke },
    { id: 'purge', label: COMMANDS.purgeSession.title, detail: 'Erases it for good', run: purge },
  ];
  return (
    <IconButton label="Revoke or purge…" onClick={() => dialogs.open(<Menu actions={actions} />)}>
      <Ellipsis />
    </IconButton>
  );
}

function Menu({ actions }: { actions: Action[] }): ReactNode {
  const [search, setSearch] = useState('');
  const words = search.trim().toLowerCase();
  return (
    <Picker
      label="Revoke or purge"
      placeholder="Find an action"
      search={search}
      onSearch={setSearch}
      groups={{
        'This session': actions.filter(({ label }) => label.toLowerCase().includes(words)),
      }}
    />
  );
}
