/** Whether what surrounds two statements shows that they speak of different things. */
import { isBan, namesNoSubject, settingsIn } from '../../shared/headings.ts';
import { meaningTerms, shareOf } from '../text/terms.ts';
import { RULE_OPENING, type Statement } from './statements.ts';
import type { Dispute } from './pairs/disputes.ts';
import { overlapOf } from './pairs/overlap.ts';

/** What an item or a table's row is about, where it starts by naming that. */
const LABEL = /^(?:[*_]*(`[^`]+`)|\*\*([^*]+)\*\*|([^|\n]+) \||(https?:\S+))/;

const OCCASION = /^\W*(?:before|after|when(?:ever)?|while|during|if)\s|[^\s目当以][前后时][:：]?$/i;
/** One noun with nothing to say which is meant. */
const BARE_SUBJECT = /\bthe (\w+) (?:is|are|must|should|under|below|within|to|at)\b/i;

export function areSetApart(a: Statement, b: Statement): boolean {
  return (
    hasOwnSetting(a, b) ||
    hasOwnSetting(b, a) ||
    haveOtherLabels(a, b) ||
    haveOtherOpenings(a, b) ||
    haveOtherOccasions(a, b) ||
    leanOnTheirHeadings(a, b)
  );
}

/**
 * Taken off a score. Neighbours in one section were written together, and are seldom at odds.
 * A sentence deep in an entry leans on those before it.
 */
export function doubtFromPlaces(a: Statement, b: Statement, dispute?: Dispute): number {
  const [own, theirs] = [a.claim, b.claim];
  const isOneSection =
    own.place !== undefined &&
    own.place.file === theirs.place?.file &&
    String(own.context) === String(theirs.context);
  const deep = [a, b].filter(({ span }) => span[0] > 0).length;
  // A section often has a rule and its limits, but seldom two values for one thing.
  const isOfValues = dispute?.kind === 'amount' || dispute?.kind === 'option';
  return Number(isOneSection) * (isOfValues ? 0.3 : 1) + deep * 0.7;
}

function ownHeadings(one: Statement, other: Statement): string[] {
  return one.claim.context.filter((heading) => !other.claim.context.includes(heading));
}

function sharedWeight(a: Statement, b: Statement): number {
  return overlapOf(a.frame, b.frame).shared;
}

/** One stands under "Python", and the other has no word of that. */
function hasOwnSetting(one: Statement, other: Statement): boolean {
  const theirs = [other.text, ...other.claim.context].join('\n').toLowerCase();
  const named = ownHeadings(one, other).flatMap(settingsIn);
  return named.some((word) => !theirs.includes(word.toLowerCase()));
}

function haveOtherLabels(a: Statement, b: Statement): boolean {
  if (a.claim.name !== undefined && b.claim.name !== undefined)
    return a.claim.name !== b.claim.name && sharedWeight(a, b) < 3;
  const labels = [a, b].map(({ claim }) => LABEL.exec(claim.text)?.slice(1).join('') ?? '');
  const isTelling = (label: string): boolean =>
    label !== '' && !/^(?:important|note|critical)/i.test(label);
  return labels.every(isTelling) && labels[0] !== labels[1];
}

/** Deep in two entries, it is their openings that say what is meant. */
function haveOtherOpenings(a: Statement, b: Statement): boolean {
  const openingOf = ({ claim, span }: Statement): Set<string> =>
    new Set(meaningTerms(claim.text.slice(0, span[0])));
  const [own, theirs] = [openingOf(a), openingOf(b)];
  const areRules = [a, b].every(({ text }) => RULE_OPENING.test(text));
  return own.size > 0 && theirs.size > 0 && shareOf(own, theirs) < 0.7 && !areRules;
}

/** "Before a commit" and "Before a release" each need their own rule. */
function haveOtherOccasions(a: Statement, b: Statement): boolean {
  return [ownHeadings(a, b), ownHeadings(b, a)].every((own) =>
    own.some((each) => OCCASION.test(each)),
  );
}

/** They are in one file, under headings that each name a subject. */
function areParallel(a: Statement, b: Statement): boolean {
  const headings = [ownHeadings(a, b).at(-1), ownHeadings(b, a).at(-1)];
  return (
    a.claim.place?.file === b.claim.place?.file &&
    headings.every(
      (heading) => heading !== undefined && !namesNoSubject(heading) && !isBan(heading),
    )
  );
}

/** "The title" may be a pull request's under one heading, and a blog post's under another. */
export function mayMeanTwoThings(a: Statement, b: Statement): boolean {
  return [a, b].every(({ text }) => BARE_SUBJECT.test(text)) && areParallel(a, b);
}

/** A few words, such as "Port: 8080", take their meaning from the heading. */
function leanOnTheirHeadings(a: Statement, b: Statement): boolean {
  const isLabelled = [a, b].every(({ text }) => /^[^:：\n]{1,30}[:：]/.test(text));
  const hasARule = [a, b].some(({ text }) => RULE_OPENING.test(text));
  return areParallel(a, b) && (isLabelled || (sharedWeight(a, b) < 1.4 && !hasARule));
}
