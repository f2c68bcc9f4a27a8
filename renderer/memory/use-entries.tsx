/** A list of entries inside a pane: a file's, or an inbox row's. */
import type { ReactNode } from 'react';
import type { Memory } from '../../shared/views.ts';
import { useCommand } from '../commands/registry.ts';
import { rowsOf } from '../list/rows.ts';
import type { Nesting } from '../list/use-nested-selection.ts';
import { useSelection, type Selection } from '../list/use-selection.ts';
import { useNavigation } from '../shell/navigation.tsx';
import { VerdictButtons } from '../verdicts/verdict-buttons.tsx';

type Entry<Rest> = Rest & { id: string };

interface Entries<Row> {
  selection: Selection<Row>;
  /** Opens an entry's memory over the pane. */
  onOpen: (row: Row) => void;
  /** The toolbar for when the keys are inside the list. */
  verdicts: ReactNode;
}

export function useEntries<Item extends { memory: Memory }>(
  key: string,
  items: Item[],
  { isInside, onStepIn, startAt }: Nesting & { startAt?: string },
): Entries<Entry<Item>> {
  const { open } = useNavigation();
  const rows = rowsOf(
    key,
    items.map((item) => ({ ...item, id: item.memory.id })),
  );
  const selection = useSelection(rows, { isActive: isInside, startAt, onMove: onStepIn });
  const { current, marked, unmarkAll } = selection;
  const targets = marked.length > 0 ? marked : current ? [current] : [];

  const onOpen = ({ id }: { id: string }): void => open({ kind: 'memory', id });
  useCommand('open', () => current && onOpen(current), isInside);

  const verdicts = (
    <>
      {marked.length > 0 && <small>{marked.length} selected</small>}
      <VerdictButtons memories={targets.map((entry) => entry.memory)} onGiven={unmarkAll} />
    </>
  );
  return { selection, onOpen, verdicts };
}

export function EntryKeysHint({ isInside }: { isInside: boolean }): ReactNode {
  return (
    <footer className="keys-hint">
      {isInside ? (
        <>
          <kbd>↵</kbd> Open the memory <kbd>X</kbd> Select <kbd>Esc</kbd> Step out
        </>
      ) : (
        <>
          <kbd>↵</kbd> Go through the entries
        </>
      )}
    </footer>
  );
}
