/** Two memories about one thing that disagree in a number, a choice or a polarity. */
import { isTableHeader } from '../../../shared/headings.ts';
import type { Span } from '../../../shared/session-views.ts';
import { excerpt } from '../../../shared/text.ts';
import { withoutSentence } from '../../text/sentences.ts';
import type { Claim, Detection, Examination } from '../detection.ts';
import { quoted, spotOf } from '../evidence.ts';
import { pairsAmong } from '../neighbours.ts';
import { createCrowding } from '../pairs/crowding.ts';
import type { Dispute } from '../pairs/disputes.ts';
import { CERTAIN, LIKELY, likeliestDispute } from '../pairs/scores.ts';
import type { Term } from '../pairs/terms.ts';
import { opensDenying } from '../pairs/polarity.ts';
import { saysMore } from '../parts.ts';
import { isComparable, sentencesOf, type Statement } from '../statements.ts';
import { areSetApart, doubtFromPlaces, mayMeanTwoThings } from '../surroundings.ts';

/** One of the two, with the words in which it differs. Those are empty for a polarity. */
interface Party extends Statement {
  value: string;
  /** In its claim's text. */
  at: Span;
  terms: Term[];
}

interface Rivalry {
  first: Statement;
  second: Statement;
  dispute: Dispute;
  score: number;
}

export function conflict({ claims, personalClaims }: Examination): Detection[] {
  const personal = new Set(personalClaims);
  const statements = [...personalClaims, ...claims].filter(isComparable).flatMap(sentencesOf);
  const crowdingOf = createCrowding(statements.map(({ frame }) => frame));
  const likeliest = new Map<Claim, Rivalry>();
  for (const [first, second] of pairsAmong(statements)) {
    const [a, b] = [first.claim, second.claim];
    if (personal.has(b) || a.memory === b.memory) continue;
    const best = likeliest.get(b)?.score ?? LIKELY;
    if (best >= CERTAIN) continue;
    const found = likeliestDispute(first.frame, second.frame);
    if (!found || found.score <= best) continue;
    const crowding = found.isEdit ? 0 : crowdingOf(first.frame, second.frame);
    const score = found.score - crowding - doubtFromPlaces(first, second, found.dispute);
    if (score > best && !areSetApart(first, second))
      likeliest.set(b, { first, second, dispute: found.dispute, score });
  }
  return Array.from(likeliest.values(), (each) => detection(each, personal.has(each.first.claim)));
}

function partyOf(statement: Statement, values: Term[]): Party {
  const [from, to] = [values[0]?.span[0] ?? 0, values.at(-1)?.span[1] ?? 0];
  const [start] = statement.span;
  return {
    ...statement,
    value: statement.text.slice(from, to),
    at: [start + from, start + to],
    terms: values,
  };
}

function detection({ first, second, dispute, score }: Rivalry, isPersonal: boolean): Detection {
  const [earlier, later] = [partyOf(first, dispute.values[0]), partyOf(second, dispute.values[1])];
  const isCertain = score >= CERTAIN && !mayMeanTwoThings(first, second);
  const [spot, other] = [spotOf(later.claim), spotOf(earlier.claim)];
  const [here, there] = [spot, other].map((each) => {
    if (!each) return 'the store';
    return spot?.path === other?.path ? `line ${each.line}` : `\`${each.path}\``;
  });
  // A value can start or end inside a code span.
  const [now, then] = [later, earlier].map(({ value }) => value.replaceAll('`', ''));
  const contrast =
    later.value === ''
      ? `${here} says the opposite of ${there === here ? 'itself' : there}`
      : `${here} says “${now}”, but ${there === here ? 'also' : `${there} says`} “${then}”`;
  const evidenceOf = (
    label: string,
    { claim, at, isBanned }: Party,
  ): Detection['evidence'][number] =>
    quoted(isBanned ? `${label}, under “${claim.context.at(-1)}”` : label, claim, at);
  return {
    rule: 'conflict',
    // A project may depart from the person's habit on purpose, and changing that would change every project.
    severity: isCertain && !isPersonal ? 'error' : 'warning',
    message: `Two memories ${isCertain ? 'disagree' : 'seem to disagree'}: ${contrast}.`,
    text: excerpt(later.text, 400),
    key: [earlier.text, later.text, other?.path ?? '', spot?.path ?? ''],
    file: spot ?? other,
    memories: [later.claim.memory, earlier.claim.memory],
    evidence: [
      evidenceOf('One says', later),
      evidenceOf(isPersonal ? 'A personal one says' : 'The other says', earlier),
    ],
    fixes: isPersonal ? [] : fixesFor(later, earlier),
  };
}

/** A fix that stands alone reads as advice, and that must not be to lift a ban. */
function fixesFor(later: Party, earlier: Party): Detection['fixes'] {
  const [forLater, forEarlier] = [keeping(later, earlier), keeping(earlier, later)];
  const isLifted = (one: Party, other: Party): boolean =>
    opensDenying(one.frame) && !opensDenying(other.frame);
  if (forEarlier.length === 0 && isLifted(earlier, later)) return [];
  return forLater.length === 0 && isLifted(later, earlier) ? [] : [...forLater, ...forEarlier];
}

/** The other goes, unless it says more or is the only one that some agent reads. */
function keeping(kept: Party, other: Party): Detection['fixes'] {
  const { memory, fields, place } = other.claim;
  const { text = '' } = fields;
  const label = `Keep ${kept.isBanned ? 'the ban on ' : ''}“${excerpt(kept.text, 50)}”`;
  const isNeeded = place?.file.readers.some(
    (name) => !kept.claim.place?.file.readers.includes(name),
  );
  const hasMore = saysMore(other, kept.frame, other.terms);
  if (!isNeeded && !hasMore && other.text.length >= text.trim().length)
    return [
      { label: `${label}, and revoke the other`, remedy: { kind: 'revoke', memories: [memory] } },
    ];
  if (kept.isBanned || other.isBanned) return [];
  // Only a number can be swapped into another sentence and be sure to fit.
  const areNumbers = [kept, other].every(({ value }) => /^\d[^`]*$/.test(value));
  const isRow = isTableHeader(other.claim.context.at(-1));
  if ((hasMore || isRow) && !areNumbers) return [];
  if (!isNeeded && !areNumbers && !text.includes('\n')) {
    const rest = { text: withoutSentence(text, other.span) };
    return [
      {
        label: `${label}, and remove the other sentence`,
        remedy: { kind: 'correct', memory, fields: rest },
      },
    ];
  }
  const [[from, to], words] = areNumbers ? [other.at, kept.value] : [other.span, kept.text];
  const corrected = { text: text.slice(0, from) + words + text.slice(to) };
  return [
    {
      label: `${label}, and correct the other`,
      remedy: { kind: 'correct', memory, fields: corrected },
    },
  ];
}
