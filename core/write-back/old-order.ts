/** Where restored lines belong, when their neighbours were revoked too and come back in any order. */
import type { EntrySplice, Splice } from '../ledger/events.ts';
import { isBlank, splitLines } from '../markdown/lines.ts';
import { digestOf } from './splices.ts';

/** Gives a gap whose upper anchor is the nearest line that stood above it and is in the file. */
export type Reanchor = (slot: string, gap: Splice) => Splice;

function digestsOf(lines: string[]): string[] {
  return lines.filter((line) => !isBlank(line)).map(digestOf);
}

/** `removals` are the file's past ones, oldest first. Taking them all back gives the old order. */
export function reanchorer(lines: string[], removals: EntrySplice[]): Reanchor {
  if (removals.length === 0) return (_slot, gap) => gap;
  const digests = digestsOf(lines);
  const present = new Set(digests);
  const slots = new Set<string>();
  const latest = removals.toReversed().filter(({ slot }) => slots.size < slots.add(slot).size);
  const linesOf = ({ removed }: Splice): string[] => digestsOf(splitLines(removed));

  const order: { digest: string; slot?: string }[] = digests.map((digest) => ({ digest }));
  const indexOf = (digest: string | undefined): number =>
    order.findIndex((line) => line.digest === digest);
  for (const own of latest.map(linesOf)) {
    const start = indexOf(own[0]);
    if (start >= 0 && own.every((digest, step) => order[start + step]?.digest === digest))
      order.splice(start, own.length);
  }
  for (const removal of latest) {
    const { slot, above, below } = removal;
    const position = above[0] === '' ? 0 : indexOf(above[0]) + 1 || indexOf(below[0]);
    if (position >= 0)
      order.splice(position, 0, ...linesOf(removal).map((digest) => ({ digest, slot })));
  }

  return (slot, gap) => {
    const position = order.findIndex((line) => line.slot === slot);
    const above = order.findLast(({ digest }, index) => index < position && present.has(digest));
    for (const digest of linesOf(gap)) present.add(digest);
    if (!above || above.digest === gap.above[0]) return gap;
    // As many blank lines as stood below that line.
    const upper = latest.find((removal) => removal.slot === above.slot);
    const blanks = upper
      ? splitLines(upper.removed)
          .reverse()
          .findIndex((line) => !isBlank(line))
      : latest.find((removal) => removal.above[0] === above.digest)?.above[1];
    const removed = gap.removed.replace(/^\s*\n/, '');
    return { ...gap, removed, above: [above.digest, blanks ?? gap.above[1]] };
  };
}
