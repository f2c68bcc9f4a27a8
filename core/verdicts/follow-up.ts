/** The edits with which files follow a verdict. */
import { MemoscopeError } from '../../shared/errors.ts';
import type { Fields } from '../../shared/model.ts';
import type { Plan } from '../../shared/views.ts';
import type { Store } from '../ledger/store.ts';
import { type MemoryState, type PlacementState } from '../state/state.ts';
import type { Edit } from '../write-back/edits.ts';
import { noteText } from '../write-back/note.ts';
import { dropsSecret, type Proposal } from './carry-out.ts';
import { noteEdits } from './reach.ts';
import { refusal } from './review.ts';

export type Proposed = Proposal & { keywords: string };

export function planOf(proposal: Proposed): Plan {
  return {
    files: (proposal.plans ?? []).map(({ effect }) => effect),
    dropsSecret: dropsSecret(proposal),
    noteKeywords: proposal.keywords,
  };
}

export function editOf<Detail>(
  { id }: MemoryState,
  { slot, checkout, path }: PlacementState,
  detail: Detail,
): Detail & Pick<Edit, 'slot' | 'memory' | 'checkout' | 'path'> {
  return { slot, memory: id, checkout, path, ...detail };
}

/** Only a record has room for a field that it did not have. Elsewhere that stays in the store. */
export function changesTo(state: MemoryState, placements: PlacementState[], patch: Fields): Edit[] {
  return placements.map((placement) => {
    const isRecord = state.textField !== undefined && Object.keys(placement.fields).length > 1;
    const own = Object.entries(patch).filter(
      ([name]) => isRecord || Object.hasOwn(placement.fields, name),
    );
    return editOf(state, placement, { kind: 'change' as const, patch: Object.fromEntries(own) });
  });
}

export function notes(
  store: Store,
  states: MemoryState[],
  keywords: string,
  note: string | undefined,
): Edit[] {
  const [state, another] = states;
  if (!note?.trim() || !state) return [];
  if (another)
    throw new MemoscopeError('invalid', 'A note for agents is about one memory. Name only one.');
  const edits = noteEdits(store, state, noteText(keywords, note));
  if (edits.length === 0) throw refusal(state, 'is in no file that could take a note for agents.');
  return edits;
}
