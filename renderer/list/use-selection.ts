import { useState } from 'react';
import { plural } from '../../shared/text.ts';
import { useCommand } from '../commands/registry.ts';
import { useToasts } from '../parts/toast.tsx';
import type { Identified, Rows } from './rows.ts';

/** A verdict covers what the person could have looked over, not a whole store by one slip. */
const MOST_MARKED_AT_ONCE = 2000;

export interface Selection<Row> {
  rows: Rows<Row>;
  index: number;
  /** Counts the person's own moves, which the view follows. */
  moves: number;
  /** The row under the cursor. */
  current: Row | undefined;
  /** The rows ticked for a bulk verdict. */
  marked: Row[];
  isMarked: (row: Row) => boolean;
  /** Whether the keys move this cursor. */
  isActive: boolean;
  canMark: boolean;
  moveTo: (index: number) => void;
  toggle: (index: number) => void;
  markThrough: (index: number) => void;
  unmarkAll: () => void;
}

interface State<Row> {
  key: string;
  index: number;
  /** Kept here because the cursor's page is let go when it scrolls out of sight. */
  row: Row | undefined;
  marks: Map<string, Row>;
}

/** The cursor follows its row as the list changes. When the row goes, the next one takes its place. */
function follow<Row extends Identified>(state: State<Row>, rows: Rows<Row>): State<Row> {
  if (state.key !== rows.key) return { key: rows.key, index: 0, row: rows.at(0), marks: new Map() };
  const hasMoved = state.row && rows.at(state.index)?.id !== state.row.id;
  const found = hasMoved && state.row ? rows.indexOf(state.row.id) : -1;
  const index = found >= 0 ? found : Math.max(0, Math.min(state.index, rows.count - 1));
  const row = rows.at(index) ?? (rows.count > 0 ? state.row : undefined);
  return index === state.index && row?.id === state.row?.id ? state : { ...state, index, row };
}

interface Options {
  isActive?: boolean;
  /** False for rows that only lead somewhere, and take no verdict. */
  canMark?: boolean;
  /** The id of the row that the cursor starts on. */
  startAt?: string;
  /** The person moved the cursor, as opposed to the list moving under it. */
  onMove?: () => void;
}

/** A cursor and a set of marks over a list, with the keys that work them. */
export function useSelection<Row extends Identified>(
  rows: Rows<Row>,
  { isActive = true, canMark = true, startAt, onMove }: Options = {},
): Selection<Row> {
  const toasts = useToasts();
  const [stored, setState] = useState<State<Row>>(() => ({
    key: rows.key,
    index: startAt ? rows.indexOf(startAt) : 0,
    row: undefined,
    marks: new Map(),
  }));
  const [moves, setMoves] = useState(0);
  const state = follow(stored, rows);
  if (state !== stored) setState(state);
  const { index, marks } = state;

  function moveTo(target: number): void {
    const next = Math.max(0, Math.min(target, rows.count - 1));
    setState((old) => ({ ...old, index: next, row: rows.at(next) }));
    setMoves(moves + 1);
    onMove?.();
  }

  function setMarks(chosen: (Row | undefined)[], isMarked: boolean): void {
    setState((old) => {
      if (old.key !== rows.key) return old;
      const next = new Map(old.marks);
      for (const row of chosen) {
        if (row && isMarked) next.set(row.id, row);
        else if (row) next.delete(row.id);
      }
      return { ...old, marks: next };
    });
  }

  function toggle(target: number): void {
    const row = target === index ? state.row : rows.at(target);
    setMarks([row], !marks.has(row?.id ?? ''));
    moveTo(target);
  }

  /** Turning back over a marked row gives up the one just left, as in a file manager. */
  function extendTo(target: number): void {
    const row = rows.at(target);
    if (row && marks.has(row.id)) setMarks([rows.at(index)], false);
    else setMarks([rows.at(index), row], true);
    moveTo(target);
  }

  function markRange(start: number, end: number): void {
    if (end - start > MOST_MARKED_AT_ONCE) {
      const title = `Selected the first ${plural(MOST_MARKED_AT_ONCE, 'row')}`;
      toasts.show({ title, details: ['That is the most at one time.'] });
    }
    rows.slice(start, Math.min(end, start + MOST_MARKED_AT_ONCE)).then(
      (range) => setMarks(range, true),
      (error: unknown) => toasts.showError('Could not select those', error),
    );
  }

  const unmarkAll = (): void => setState((old) => ({ ...old, marks: new Map() }));
  const hasKeys = isActive && rows.count > 0;
  useCommand('next', () => moveTo(index + 1), hasKeys);
  useCommand('previous', () => moveTo(index - 1), hasKeys);
  useCommand('first', () => moveTo(0), hasKeys);
  useCommand('last', () => moveTo(rows.count - 1), hasKeys);
  useCommand('mark', () => toggle(index), hasKeys && canMark);
  useCommand('markNext', () => extendTo(index + 1), hasKeys && canMark);
  useCommand('markPrevious', () => extendTo(index - 1), hasKeys && canMark);
  useCommand('markAll', () => markRange(0, rows.count), hasKeys && canMark);
  useCommand('back', unmarkAll, isActive && marks.size > 0);

  return {
    rows,
    index,
    moves,
    current: rows.at(index) ?? state.row,
    marked: [...marks.values()],
    isMarked: (row) => marks.has(row.id),
    isActive,
    canMark,
    moveTo,
    toggle,
    markThrough(target) {
      markRange(Math.min(index, target), Math.max(index, target) + 1);
      moveTo(target);
    },
    unmarkAll,
  };
}
