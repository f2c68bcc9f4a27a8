/** One statement that an agent is given twice. */
import { excerpt } from '../../../shared/text.ts';
import { differenceBetween } from '../../text/difference.ts';
import { normalise } from '../../text/keys.ts';
import { isNegatedAt } from '../../text/polarity.ts';
import { isNumber, meaningTerms } from '../../text/terms.ts';
import type { Claim, Detection, Examination } from '../detection.ts';
import { quoted, spotOf } from '../evidence.ts';
import { isComparable, pairsAmong, statementOf, type Statement } from '../neighbours.ts';
import { haveOneOrder, sizeOf, subjectOf } from '../subjects.ts';
import { areSetApart } from '../surroundings.ts';
import { LIGHT_VERBS } from '../vocabulary.ts';

/** Where one of these stands, the same words in another order can say something else. */
const DIRECTION = /\b(?:than|from|to|into|over|instead|then)\b|, not\b|->|→|而不是|先.*再/i;
const EMPHASIS = /^\W*(?:important|note|critical|remember|注意|重要)\W*[:：]/i;
/** Each of these has to be in both. */
const LIMITS =
  /`[^`]+`|\b(?:only|may|can|if|unless|when|or|before|after)\b|[只仅]|(?<=.)[前后](?![端台])|可以|如果/gi;

export function duplicate({ claims }: Examination): Detection[] {
  const statements = claims
    .filter(isComparable)
    .map((claim) => statementOf(claim, [0, (claim.fields.text ?? '').length]))
    .filter(
      ({ text, subject }) =>
        subject.size > 0 && sizeOf(meaningTerms(text)) >= 2 && !/[:：]$/.test(text),
    );
  const found = new Map<Claim, Detection>();
  for (const [first, second] of pairsAmong(statements, 0.85)) {
    if (found.has(first.claim) || found.has(second.claim) || !sayTheSame(first, second)) continue;
    const [copy, kept] = isCoveredBy(second.claim, first.claim)
      ? [second.claim, first.claim]
      : [first.claim, second.claim];
    if (isCoveredBy(copy, kept) && !areSetApart(first, second))
      found.set(copy, detection(copy, kept));
  }
  return [...found.values()];
}

function sayTheSame(a: Statement, b: Statement): boolean {
  // Two dated lines, or records that differ elsewhere, tell of two events.
  const aside = ({ claim: { place, text, fields } }: Statement): string =>
    `${place?.entry.stamp}${normalise(text.slice(fields.text?.length))}`;
  if (a.claim.place && b.claim.place && aside(a) !== aside(b)) return false;
  if (normalise(a.text) === normalise(b.text)) return a.isBanned === b.isBanned;
  if (!haveOneOrder(a.subject, b.subject) || haveOtherVerbs(a.text, b.text)) return false;
  // Two long texts can have the same words and say different things.
  if (sizeOf(a.subject) > 10)
    return (
      String(meaningTerms(a.text)) === String(meaningTerms(b.text)) &&
      !differenceBetween(a.text, b.text)
    );
  if (a.subject.symmetricDifference(b.subject).size > 0 || sizeOf(a.subject) < 1.5) {
    if (String(meaningTerms(a.text).sort()) !== String(meaningTerms(b.text).sort())) return false;
  }
  const [own, theirs] = [a, b].map(({ text, subject, isBanned }) =>
    String([
      meaningTerms(text).filter(isNumber),
      (text.toLowerCase().match(LIMITS) ?? []).filter((word) => !/^`[\w-]+`$/.test(word)).sort(),
      isBanned || isNegatedAt(text.replace(EMPHASIS, ''), 0),
      DIRECTION.test(a.text + b.text) && [...subject],
      stepAfter(text),
    ]),
  );
  return own === theirs && differenceBetween(a.text, b.text) === undefined;
}

/** What the rest comes before or after. */
function stepAfter(text: string): string | undefined {
  const [, english, chinese] =
    /\b(?:before|after) ([^,]+)|([^，]+?)之?[前后](?![端台])/i.exec(text) ?? [];
  return [...subjectOf(english ?? chinese ?? '')].at(-1);
}

/** "Add tests" is not "run tests". */
function haveOtherVerbs(a: string, b: string): boolean {
  const verbsOf = (text: string): Set<string> =>
    new Set(meaningTerms(text.replace(/\b(?:put|keep|place)\b/gi, 'store'))).intersection(
      LIGHT_VERBS,
    );
  const [own, theirs] = [verbsOf(a), verbsOf(b)];
  return own.size > 0 && theirs.size > 0 && own.isDisjointFrom(theirs);
}

/** Whoever gets the copy gets the other too. A line that each harness has in its own file is shared, not doubled. */
function isCoveredBy({ place: copy }: Claim, { place: kept }: Claim): boolean {
  if (!copy || !kept) return !copy;
  if (copy.file === kept.file) return true;
  // An index line repeats its topic on purpose.
  if (copy.file.shape !== kept.file.shape) return false;
  const [own, others] = [copy.file.readers, kept.file.readers];
  return (
    copy.file.shape === 'topic' || (own.length > 0 && own.every((name) => others.includes(name)))
  );
}

function detection(copy: Claim, kept: Claim): Detection {
  const [spot, other] = [spotOf(copy), spotOf(kept)];
  const where = !other
    ? 'the store'
    : `${other.path === spot?.path ? '' : `\`${other.path}\`, `}line ${other.line}`;
  const remedy = { memory: copy.memory, slot: copy.place?.entry.slot, into: kept.memory };
  return {
    rule: 'duplicate',
    severity: 'warning',
    message: `This is already said in ${where}.`,
    text: excerpt(copy.text, 400),
    key: [copy.memory, kept.memory, spot?.path ?? '', copy.text, kept.text],
    file: spot,
    memories: [...new Set([copy.memory, kept.memory])],
    evidence: [quoted('Says', copy), quoted('Also says', kept)],
    fixes: [
      { label: spot ? 'Remove this copy' : 'Merge them', remedy: { kind: 'drop-copy', ...remedy } },
    ],
  };
}
