import type { Finding, FindingRule } from '../../shared/health-views.ts';
import { shortPath } from '../text/format.ts';

/** For faults of a file, which no rewording of its memories would mend. */
const ADVICE: Partial<Record<FindingRule, string>> = {
  'not-loaded': 'Move, rename or save the file so that an agent loads it, or revoke what it says.',
  'cut-off': 'Shorten the file, or move what matters above the cut.',
  oversized: 'Shorten the file, and keep what every session needs near its top.',
  'broken-link': 'Point it at the right file in your editor, or take it out.',
};

/** What to do about a finding that has no fix. */
export function adviceFor({ rule, memories, file }: Finding): string {
  if (ADVICE[rule]) return ADVICE[rule];
  if (memories.length === 1) return 'Correct the memory in your own words, or revoke it.';
  if (memories.length > 1) return 'Open the memory that is wrong, and correct or revoke it.';
  return file ? 'This needs a change in your editor.' : 'Memoscope has no safe fix for this.';
}

/** The full path of a personal file would crowd out the rest of the sentence. */
export function briefMessage({ message, evidence }: Finding): string {
  return evidence
    .flatMap(({ file }) => file?.path ?? [])
    .reduce((text, path) => text.replaceAll(path, () => shortPath(path)), message);
}

/** A finding can quote a whole line of a file, and a row has no use for its bullet. */
export function withoutBullet(line: string): string {
  return line.replace(/^[-*+] +/, '');
}
