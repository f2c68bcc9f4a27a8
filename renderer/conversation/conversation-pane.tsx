import { useState, type ReactNode } from 'react';
import type { SessionDetail } from '../../shared/session-views.ts';
import { useOperation } from '../client/hooks.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { useCommand } from '../commands/registry.ts';
import { SessionHeading } from '../compactions/session-heading.tsx';
import { triggerWords } from '../../shared/triggers.ts';
import { Button } from '../parts/button.tsx';
import { useDialogs } from '../parts/dialog.tsx';
import { Pane } from '../parts/pane.tsx';
import { Picker } from '../parts/picker.tsx';
import { useNavigation } from '../shell/navigation.tsx';
import { dotted, fullTime } from '../text/format.ts';
import { Messages } from './messages.tsx';
import type { Landing } from './use-conversation.ts';

interface Props {
  session: string;
  /** Opens on this record, highlighted, rather than at the end. */
  record: string | undefined;
  /** The part of that record to mark. */
  words: string | undefined;
}

export function ConversationPane({ session: id, record, words }: Props): ReactNode {
  const { trail, open } = useNavigation();
  const dialogs = useDialogs();
  const session = useOperation('session', { id }).data;
  const [landing, setLanding] = useState<Landing>({ serial: 0, record, words });
  const land: Land = (place) => setLanding({ ...place, serial: landing.serial + 1 });
  useCommand('first', () => land({ isAtStart: true }));
  useCommand('last', () => land({}));

  const { parent } = session ?? {};
  const previous = trail.at(-2);
  const isOverReceipt = previous?.kind === 'session' && previous.id === id;
  const actions = (
    <>
      {parent && (
        <Button
          look="quiet"
          title={parent.title}
          onClick={() => open({ kind: 'conversation', session: parent.id })}
        >
          Parent
        </Button>
      )}
      {session && (
        <CommandButton
          command="jump"
          look="quiet"
          onRun={() => dialogs.open(<PlacePicker session={session} onPick={land} />)}
        >
          Go to…
        </CommandButton>
      )}
      {!isOverReceipt && (
        <CommandButton command="receipt" onRun={() => open({ kind: 'session', id })}>
          Receipt
        </CommandButton>
      )}
    </>
  );
  return (
    <Pane
      label="Conversation"
      heading={session && <SessionHeading session={session} />}
      actions={actions}
    >
      <Messages
        key={landing.serial}
        session={id}
        landing={landing}
        problem={session?.problem}
        compactions={session?.compactions ?? []}
      />
    </Pane>
  );
}

type Land = (place: Omit<Landing, 'serial'>) => void;

function PlacePicker({ session, onPick }: { session: SessionDetail; onPick: Land }): ReactNode {
  const [search, setSearch] = useState('');
  const places = [
    { id: 'start', label: 'Start', chord: 'home', run: () => onPick({ isAtStart: true }) },
    ...session.compactions.map(({ number, record, time, trigger }) => ({
      id: record,
      label: `Compaction ${number}`,
      detail: dotted(triggerWords(trigger), fullTime(time)),
      run: () => onPick({ record }),
    })),
    { id: 'end', label: 'Latest message', chord: 'end', run: () => onPick({}) },
  ].filter(({ label }) => label.toLowerCase().includes(search.trim().toLowerCase()));
  return (
    <Picker
      label="Go to"
      placeholder="Find a compaction by its number"
      search={search}
      onSearch={setSearch}
      groups={{ 'In this conversation': places }}
    />
  );
}
