import { useState } from 'react';
import { useCommand } from '../commands/registry.ts';
import { useNavigation } from '../shell/navigation.tsx';
import type { Identified, Rows } from './rows.ts';
import { useSelection, type Selection } from './use-selection.ts';

export interface Nesting {
  /** The keys work the entries of the current row, not the list that holds that row. */
  isInside: boolean;
  onStepIn?: () => void;
}

/** A selection over rows that may hold entries of their own, as a file does. */
export function useNestedSelection<Row extends Identified>(
  rows: Rows<Row>,
  hasEntries: (row: Row) => boolean,
  canMark = true,
): { selection: Selection<Row>; nesting: Nesting } {
  const { trail, clearTrail } = useNavigation();
  const [enteredId, setEnteredId] = useState<string | null>(null);
  const isInside = enteredId !== null;
  const stepOut = (): void => setEnteredId(null);

  const selection = useSelection(rows, {
    isActive: !isInside,
    canMark,
    onMove() {
      stepOut();
      clearTrail();
    },
  });
  const { current, marked } = selection;
  // The row was settled from inside, or another project was chosen.
  if (isInside && current?.id !== enteredId) stepOut();

  const onStepIn = (): void => setEnteredId(current?.id ?? null);
  const isUncovered = trail.length === 0 && marked.length === 0;
  useCommand(
    'open',
    onStepIn,
    isUncovered && !isInside && current !== undefined && hasEntries(current),
  );
  useCommand('back', stepOut, isUncovered && isInside);

  return { selection, nesting: { isInside, onStepIn } };
}
