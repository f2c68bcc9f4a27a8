/** For rules that look at a file's raw lines, whether or not those are part of an entry. */
import type { FileSpot } from '../../shared/views.ts';
import { changedFields } from './claims.ts';
import type { Claim, Examination, ExaminedFile, Remedy } from './detection.ts';
import { spotIn } from './evidence.ts';

interface FlaggedPlace {
  /** The first that is flagged there, raw. */
  line: string;
  spot: FileSpot;
  memories: string[];
  /** A correction where that covers it, so that the memory follows. Else a plain edit of this kind. */
  remedy(kind: 'remove-secrets' | 'remove-hidden'): Remedy;
}

/** One for each entry, and for each run of other lines. `mend` puts an entry's stored text right. */
export function flaggedPlaces(
  { claims }: Examination,
  file: ExaminedFile,
  isFlagged: (line: string) => boolean,
  mend: (value: string) => string,
): FlaggedPlace[] {
  const flagged = [...file.lines.keys()].filter((index) => isFlagged(file.lines[index] ?? ''));
  const owners = new Map<number, Claim>();
  for (const claim of flagged.length > 0 ? claims : []) {
    const { start = 0, end = 0 } = claim.place?.file === file ? claim.place.entry : {};
    for (let line = start; line < end; line += 1) owners.set(line, claim);
  }
  const groups = Map.groupBy(flagged, (line, position) => owners.get(line) ?? line - position);
  return Array.from(groups, ([owner, lines]) => {
    const [start = 0] = lines;
    const claim = typeof owner === 'number' ? undefined : owner;
    const fields = claim ? changedFields(claim, mend) : {};
    const range = { start, end: (lines.at(-1) ?? start) + 1 };
    return {
      line: file.lines[start] ?? '',
      spot: spotIn(file, start + 1),
      memories: claim ? [claim.memory] : [],
      remedy: (kind) =>
        claim && Object.keys(fields).length > 0
          ? { kind: 'correct', memory: claim.memory, fields }
          : { kind, file: { path: file.path, hash: file.hash }, range },
    };
  });
}
