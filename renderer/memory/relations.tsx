import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MemoryDetail, Relation } from '../../shared/views.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { Button, IconButton } from '../parts/button.tsx';
import { useDialogs } from '../parts/dialog.tsx';
import { Section } from '../parts/pane.tsx';
import { useActions } from '../verdicts/use-actions.tsx';
import { MergePicker, RelationPicker } from './link-pickers.tsx';
import { MemoryLink } from './memory-row.tsx';

/** The memories that this one is tied to, and the ones that it might be the same as. */
export function Relations({ memory }: { memory: MemoryDetail }): ReactNode {
  const { act } = useActions();
  const dialogs = useDialogs();
  const { id, relations, lookAlikes } = memory;

  function remove({ label, direction, memory: other }: Relation): void {
    const [from, to] = direction === 'out' ? [id, other.id] : [other.id, id];
    act('relate', { from, label, to, remove: true });
  }

  const buttons = (
    <div className="actions">
      <CommandButton
        command="relate"
        look="quiet"
        onRun={() => dialogs.open(<RelationPicker memory={memory} />)}
      />
      <CommandButton
        command="merge"
        look="quiet"
        onRun={() => dialogs.open(<MergePicker memory={memory} />)}
      />
    </div>
  );

  return (
    <Section title="Related" action={buttons}>
      <ul className="lines">
        {relations.map((relation) => {
          const { label, direction, memory: other } = relation;
          const words = label.replaceAll('_', ' ');
          return (
            <li key={`${direction} ${label} ${other.id}`}>
              {direction === 'out' && <span className="muted">This {words}</span>}
              <MemoryLink memory={other} />
              {direction === 'in' && <span className="muted">{words} this</span>}
              <IconButton label="Remove this relation" onClick={() => remove(relation)}>
                <X />
              </IconButton>
            </li>
          );
        })}
        {lookAlikes.map((other) => (
          <li key={other.id}>
            <span className="muted">Looks like</span>
            <MemoryLink memory={other} />
            <Button onClick={() => act('merge', { id: other.id, into: id })}>
              Merge, keeping this text
            </Button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
