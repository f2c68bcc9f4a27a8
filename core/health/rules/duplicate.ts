/** One statement that an agent is given twice. */
import { excerpt } from '../../../shared/text.ts';
import { normalise, optionsIn } from '../../text/keys.ts';
import type { Claim, Detection, Examination } from '../detection.ts';
import { quoted, spotOf } from '../evidence.ts';
import { pairsAmong } from '../neighbours.ts';
import { createCrowding, type Crowding } from '../pairs/crowding.ts';
import { duplicateScore, LIKELY } from '../pairs/scores.ts';
import { saysMore } from '../parts.ts';
import {
  canBeReworded,
  isComparable,
  RULE_OPENING,
  sentencesOf,
  wholeOf,
  type Statement,
} from '../statements.ts';
import { areSetApart, doubtFromPlaces } from '../surroundings.ts';

/** Two texts heavier than this can have the same words and say different things. */
const HEAVIEST_REWORDED = 12;

/** A frame has no terms for these, and `==` is not `===`. */
const OPERATOR = /[<>≤≥]=?|[!=]=+|&&|\|\||\?[?.]/g;

/** A claim is in many pairs, and reading its sentences is costly. */
const openings = new WeakMap<Claim, string | undefined>();

export function duplicate({ claims, personalClaims }: Examination): Detection[] {
  const personal = new Set(personalClaims);
  const statements = [...personalClaims, ...claims]
    .filter(isComparable)
    .map(wholeOf)
    .filter(saysSomething);
  const crowdingOf = createCrowding(statements.map(({ frame }) => frame));
  const found = new Map<Claim, Detection>();
  for (const [first, second] of pairsAmong(statements)) {
    if (personal.has(second.claim) || found.has(first.claim) || found.has(second.claim)) continue;
    if (!areWordedAlike(first, second, crowdingOf) || tellOfTwoEvents(first, second)) continue;
    const isReworded = !areVerbatim(first, second);
    if (personal.has(first.claim)) {
      // One copy serves the team and the other serves other projects, so neither is for a click to remove.
      const both = new Set([first.claim, second.claim]);
      if (shareAReader(first.claim, second.claim) && !areSetApart(first, second))
        found.set(second.claim, detection(second.claim, first.claim, isReworded, both));
      continue;
    }
    const needed = new Set([first, second].filter(isStep).map(({ claim }) => claim));
    if (needed.size === 2) continue;
    if (isReworded && (opensWith(first, second) || saysMore(first, second.frame)))
      needed.add(first.claim);
    if (isReworded && (opensWith(second, first) || saysMore(second, first.frame)))
      needed.add(second.claim);
    // The one that says less goes, where either can.
    const isFuller =
      needed.size === 1 ? needed.has(second.claim) : second.text.length > first.text.length * 1.3;
    const [own, theirs] = isFuller ? [first.claim, second.claim] : [second.claim, first.claim];
    const [copy, kept] = isCoveredBy(own, theirs) ? [own, theirs] : [theirs, own];
    if (isCoveredBy(copy, kept) && !areSetApart(first, second))
      found.set(copy, detection(copy, kept, isReworded, needed));
  }
  return [...found.values()];
}

/** One idea is a statement only where it is asked for or forbidden: "No magic numbers". */
function saysSomething({ text, frame: { terms } }: Statement): boolean {
  const isRule = terms.length === 1 && (RULE_OPENING.test(text) || terms[0]?.isDenied === true);
  return (terms.length >= 2 || isRule) && !/[:：]$/.test(text);
}

/** A procedure needs each of its steps, whatever else says the same. */
function isStep({ text, claim: { place } }: Statement): boolean {
  const isNumbered = /^\s*\d+[.)]\s/.test(place?.file.lines[place.entry.start] ?? '');
  return isNumbered && !RULE_OPENING.test(text);
}

function idsOf({ frame }: Statement): string {
  return frame.terms.map(({ id, isDenied }) => `${isDenied ? '!' : ''}${id}`).join(' ');
}

function areVerbatim(a: Statement, b: Statement): boolean {
  return Math.abs(a.frame.weight - b.frame.weight) < 2 && normalise(a.text) === normalise(b.text);
}

/** Its first sentence is all that the other says. */
function opensWith({ text, claim }: Statement, other: Statement): boolean {
  if (text.length <= other.text.length || !/[.!]\s|。./.test(text)) return false;
  const opening = openings.getOrInsertComputed(claim, () => {
    const [first] = sentencesOf(claim);
    return first?.span[0] === 0 ? normalise(first.text) : undefined;
  });
  return opening === normalise(other.text);
}

function shareAReader({ place: one }: Claim, { place: other }: Claim): boolean {
  return !one || !other || one.file.readers.some((name) => other.file.readers.includes(name));
}

function areWordedAlike(a: Statement, b: Statement, crowdingOf: Crowding): boolean {
  const [own, theirs] = [optionsIn(a.text), optionsIn(b.text)];
  if (own !== theirs && own.toLowerCase() === theirs.toLowerCase()) return false;
  if (areVerbatim(a, b) || opensWith(a, b) || opensWith(b, a)) return a.isBanned === b.isBanned;
  if ([a, b].some(({ text }) => !canBeReworded(text))) return false;
  if (String(a.text.match(OPERATOR)) !== String(b.text.match(OPERATOR))) return false;
  const hasSameIdeas = (): boolean => idsOf(a) === idsOf(b);
  if (Math.max(a.frame.weight, b.frame.weight) > HEAVIEST_REWORDED && !hasSameIdeas()) return false;
  const margin = duplicateScore(a.frame, b.frame) - LIKELY;
  if (margin <= 0) return false;
  return margin > doubtFromPlaces(a, b) + (hasSameIdeas() ? 0 : crowdingOf(a.frame, b.frame));
}

/** Two dated lines do, and so do records that differ elsewhere. */
function tellOfTwoEvents(a: Statement, b: Statement): boolean {
  const aside = ({ claim: { place, text, fields } }: Statement): string =>
    `${place?.entry.stamp}${normalise(text.slice(fields.text?.length))}`;
  // A topic's other fields only describe its text.
  const areEntries = [a, b].every(({ claim }) => claim.place?.file.shape === 'entries');
  return areEntries && aside(a) !== aside(b);
}

/** Whoever gets the copy gets the other too. A line that each harness has in its own file is shared, not doubled. */
function isCoveredBy({ place: copy }: Claim, { place: kept }: Claim): boolean {
  if (!copy || !kept) return !copy;
  if (copy.file === kept.file) return true;
  if (kept.file.occasion !== undefined) return false;
  // An index line repeats its topic on purpose.
  if (copy.file.shape !== kept.file.shape && (copy.file.shape !== 'topic' || isIndexLine(kept)))
    return false;
  if (kept.file.shape === 'topic') return true;
  const [own, others] = [copy.file.readers, kept.file.readers];
  return own.length > 0 && own.every((name) => others.includes(name));
}

function isIndexLine({ entry }: NonNullable<Claim['place']>): boolean {
  return /\.md\b/.test(entry.fields.text ?? '');
}

/** Of two wordings, the person picks the one to keep. One that is `needed` has a rule that the other lacks. */
function detection(copy: Claim, kept: Claim, isReworded: boolean, needed: Set<Claim>): Detection {
  const [spot, other] = [spotOf(copy), spotOf(kept)];
  const where = !other
    ? 'the store'
    : `${other.path === spot?.path ? '' : `\`${other.path}\`, `}line ${other.line}`;
  const fixes = needed.has(copy)
    ? []
    : [dropping(copy, kept, spot ? 'Remove this copy' : 'Merge them')];
  if (isReworded && !needed.has(kept) && isCoveredBy(kept, copy))
    fixes.push(dropping(kept, copy, 'Keep this wording, and remove the other'));
  return {
    rule: 'duplicate',
    severity: 'warning',
    message: isReworded
      ? `This seems to be said in other words in ${where}.`
      : `This is already said in ${where}.`,
    text: excerpt(copy.text, 400),
    key: [copy.memory, kept.memory, spot?.path ?? '', copy.text, kept.text],
    file: spot,
    memories: [...new Set([copy.memory, kept.memory])],
    evidence: [quoted('Says', copy), quoted('Also says', kept)],
    fixes,
  };
}

function dropping(
  { memory, place }: Claim,
  kept: Claim,
  label: string,
): Detection['fixes'][number] {
  return {
    label,
    remedy: { kind: 'drop-copy', memory, slot: place?.entry.slot, into: kept.memory },
  };
}
