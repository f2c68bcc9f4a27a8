/** Where a statement stands now, in plain words. */
import type { Standing, Statement } from '../../shared/session-views.ts';
import { fileName } from '../text/format.ts';

const WORDS: Record<Standing, { label: string; meaning: string }> = {
  pending: { label: 'Pending', meaning: 'It did not come through intact, and is in no memory.' },
  'at-risk': { label: 'At risk', meaning: 'It is only in this context. A compaction may drop it.' },
  dismissed: { label: 'Dismissed', meaning: 'You dismissed it, or took its memory back.' },
  rescued: { label: 'Rescued', meaning: 'You saved it as a memory.' },
  saved: { label: 'In a memory', meaning: 'A memory says it.' },
  reversed: { label: 'Reversed later', meaning: 'You said otherwise later.' },
  repeated: { label: 'Said again', meaning: 'You said it again after it was dropped.' },
  'in-context': { label: 'In context', meaning: 'No compaction has dropped it.' },
  unchecked: { label: 'Could not check', meaning: 'The summary could not be read.' },
  passing: {
    label: 'Looks one-off',
    meaning: 'It does not read as a standing rule, decision or fact.',
  },
};

export function standingLabel({ standing, memory }: Statement): string {
  if (!memory?.path) return WORDS[standing].label;
  return `${standing === 'rescued' ? 'Rescued to' : 'In'} ${fileName(memory.path)}`;
}

export function standingMeaning({ standing }: Statement): string {
  return WORDS[standing].meaning;
}

export function awaitsDecision({ standing }: Statement): boolean {
  return standing === 'pending' || standing === 'at-risk';
}
