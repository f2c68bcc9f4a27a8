/** Whether what surrounds two statements shows that they speak of different things. */
import { isBan, settingsIn } from '../text/headings.ts';
import { shareOf } from '../text/terms.ts';
import { RULE_OPENING, type Statement } from './neighbours.ts';
import { sizeOf, subjectOf } from './subjects.ts';

/** What an item or a table's row is about, where it starts by naming that. */
const LABEL = /^(?:[*_]*(`[^`]+`)|\*\*([^*]+)\*\*|([^|\n]+) \|)/;
const GENERAL_HEADING =
  /^(?:[\w ]*\b(?:rules|conventions|guidelines|instructions|preferences|notes|memory|general|misc\w*|other|reminders|decisions|overview)|.*(?:规则|约定|规范|备注|其他|注意事项|笔记))$/i;

export function areSetApart(a: Statement, b: Statement): boolean {
  return (
    hasOwnSetting(a, b) ||
    hasOwnSetting(b, a) ||
    haveOtherLabels(a, b) ||
    haveOtherOpenings(a, b) ||
    leanOnTheirHeadings(a, b)
  );
}

function ownHeadings(one: Statement, other: Statement): string[] {
  return one.claim.context.filter((heading) => !other.claim.context.includes(heading));
}

function sharedSize(a: Statement, b: Statement): number {
  return sizeOf(a.subject.intersection(b.subject));
}

/** One stands under "Python", and the other has no word of that. */
function hasOwnSetting(one: Statement, other: Statement): boolean {
  const theirs = [other.text, ...other.claim.context].join('\n').toLowerCase();
  const named = ownHeadings(one, other).flatMap(settingsIn);
  return named.some((word) => !theirs.includes(word.toLowerCase()));
}

function haveOtherLabels(a: Statement, b: Statement): boolean {
  if (a.claim.name !== undefined && b.claim.name !== undefined)
    return a.claim.name !== b.claim.name && sharedSize(a, b) < 3;
  const labels = [a, b].map(({ claim }) => LABEL.exec(claim.text)?.slice(1).join('') ?? '');
  const isTelling = (label: string): boolean =>
    label !== '' && !/^(?:important|note|critical)/i.test(label);
  return labels.every(isTelling) && labels[0] !== labels[1];
}

/** Deep in two entries, it is their openings that say what is meant. */
function haveOtherOpenings(a: Statement, b: Statement): boolean {
  const openingOf = ({ claim, span }: Statement): Set<string> =>
    subjectOf(claim.text.slice(0, span[0]));
  const [own, theirs] = [openingOf(a), openingOf(b)];
  const areRules = [a, b].every(({ text }) => RULE_OPENING.test(text));
  return own.size > 0 && theirs.size > 0 && shareOf(own, theirs) < 0.7 && !areRules;
}

/** A few words, such as "Port: 8080", take their meaning from the heading. */
function leanOnTheirHeadings(a: Statement, b: Statement): boolean {
  const headings = [ownHeadings(a, b).at(-1), ownHeadings(b, a).at(-1)];
  const isParallel =
    a.claim.place?.file === b.claim.place?.file &&
    headings.every(
      (heading) => heading !== undefined && !GENERAL_HEADING.test(heading) && !isBan(heading),
    );
  const isLabelled = [a, b].every(({ text }) => /^[^:：\n]{1,30}[:：]/.test(text));
  const hasARule = [a, b].some(({ text }) => RULE_OPENING.test(text));
  return isParallel && (isLabelled || (sharedSize(a, b) < 2 && !hasARule));
}
