import type { Evidence } from '../../shared/health-views.ts';
import type { Span } from '../../shared/session-views.ts';
import type { FileSpot } from '../../shared/views.ts';
import { shownPath, type FileRecord } from '../files/records.ts';
import { quoteOf } from '../receipts/quote.ts';
import type { Claim } from './detection.ts';

/** The line counts from 1. */
export function spotIn(file: FileRecord, line = 1): FileSpot {
  return { path: shownPath(file), absolutePath: file.realPath, line };
}

export function spotOf({ place }: Claim): FileSpot | undefined {
  return place && spotIn(place.file, place.entry.start + 1);
}

/** The claim's words, around the part that matters. */
export function quoted(label: string, claim: Claim, mark?: Span): Evidence {
  const span: Span = mark ?? [0, Math.min(claim.text.length, 200)];
  const { text, focus } = quoteOf(claim.text, span);
  const marks = mark && focus[0] < focus[1] ? [focus] : undefined;
  return { label, text, marks, memory: claim.memory, file: spotOf(claim) };
}
