/** Two memories about one thing that disagree in a number, a choice or a polarity. */
import type { Span } from '../../../shared/session-views.ts';
import { excerpt } from '../../../shared/text.ts';
import { differenceBetween, type Mismatch } from '../../text/difference.ts';
import { isNegatedAt } from '../../text/polarity.ts';
import { clausesIn } from '../../text/sentences.ts';
import { isNumber, meaningTerms } from '../../text/terms.ts';
import type { Claim, Detection, Examination } from '../detection.ts';
import { quoted, spotOf } from '../evidence.ts';
import {
  isComparable,
  pairsAmong,
  sentencesOf,
  sizeOf,
  subjectOf,
  type Statement,
} from '../neighbours.ts';
import { areSetApart } from '../surroundings.ts';

/** What comes before the thing that a rule settles. "See a.md" and "see b.md" settle nothing. */
const BEFORE_A_CHOICE =
  /(?:\b(?:use[sd]?|using|prefer|with|is|are|be|to|in|into|under|on|as|via|by|at|runs?)|[:=：用为是到在以按]|放|选)\s*(?:the |a |an )?[`"'*]*$/i;
/** Places and times. A thing can be done in two of them. */
const SETTING =
  /^(?:prod|stag|test|dev|local|ci$|sandbox|front|back|client|server|生产|测试|开发|预发|本地|前端|后端)/i;
const SOLE = /\b(?:only|default|always|must)\b|[只仅]|默认|必须/i;
const BEFORE_A_LABEL =
  /\b(?:[A-Z]\w*|no\.?|number|rule|section|chapter|issue|level|tier|stage|round) $|^[\s#*(]*$|第 ?$/;
const BEFORE_A_VERSION =
  /\b(?:node(?:\.?js)?|python|java|jdk|go|ruby|php|react|vue|rust|postgres\w*|mysql|port) $/i;
const NARROWS = /^\S*?[:：]|^\W*(?:except|unless|but|only|when|if|for|in|除|但)/i;
const CONDITION = /^\W*(?:if|when|on|with|for)\b|^(?:如果|当|若)/i;
const QUALIFIES =
  /\b(?:for|in|on|when|while|during|if|unless|except|without|until|inside|outside|with)\b|除非|除了|如果|[时里中下]/i;

export function conflict({ claims, personalClaims }: Examination): Detection[] {
  const personal = new Set(personalClaims);
  const statements = [...personalClaims, ...claims].filter(isComparable).flatMap(sentencesOf);
  const found = new Map<Claim, Detection>();
  for (const [first, second] of pairsAmong(statements, 0.5)) {
    const [a, b] = [first.claim, second.claim];
    if (personal.has(b) || a.memory === b.memory || found.has(b)) continue;
    const mismatch = mayDisagree(first, second) && disagreement(first, second);
    if (mismatch && !areSetApart(first, second))
      found.set(b, detection(first, second, mismatch, personal.has(a)));
  }
  return [...found.values()];
}

/** The cheap part: most pairs differ in too much for one value to be all that parts them. */
function mayDisagree(a: Statement, b: Statement): boolean {
  if (a.text === b.text || /[?？:：]$/.test(a.text) || /[?？:：]$/.test(b.text)) return false;
  const [own, theirs] = [a.subject.difference(b.subject), b.subject.difference(a.subject)];
  if (Math.min(sizeOf(own), sizeOf(theirs)) > 2) return false;
  // In a list made from a template, each line has its own name and its own number.
  const [mine, yours] = [figuresOf(a), figuresOf(b)];
  const changed = Math.min(mine.difference(yours).size, yours.difference(mine).size);
  return changed + Number(own.size > 0 && theirs.size > 0) <= 1 || /\d ?[a-z]/i.test(a.text);
}

const figures = new WeakMap<Statement, Set<string>>();

function figuresOf(statement: Statement): Set<string> {
  const known = figures.get(statement) ?? new Set(meaningTerms(statement.text).filter(isNumber));
  figures.set(statement, known);
  return known;
}

function disagreement(a: Statement, b: Statement): Mismatch | undefined {
  const mismatch = differenceBetween(a.text, b.text, { isSameSubject: true });
  if (!mismatch) return undefined;
  const { kind, saidAt, foundAt } = mismatch;
  // In "pnpm, not npm" each side names the other's choice too.
  const [own, theirs] = kind === 'name' ? [mismatch.said, mismatch.found] : [];
  const sides = [sideOf(a, saidAt, theirs), sideOf(b, foundAt, own)] as const;
  if (sides.some(isInACondition) || !haveOneSubject(...sides)) return undefined;
  // A bare name in code is a label, which neither allows nor forbids.
  if (kind === 'polarity') return sides.every(hasProse) ? mismatch : undefined;
  // Two prohibitions can both be kept.
  if (kind === 'name' && sides.some(({ text, span }) => isNegatedAt(text, span[0])))
    return undefined;
  if (kind === 'number') return sides.some(isLabel) ? undefined : mismatch;

  const isChoice = sides.every(({ text, span }) => BEFORE_A_CHOICE.test(text.slice(0, span[0])));
  const isSetting = [mismatch.said, mismatch.found].some((word) => SETTING.test(word));
  const isOpposite = mismatch.isOption && !isSetting;
  const isList =
    a.claim.place?.entry.end === b.claim.place?.entry.start && a.claim.place !== undefined;
  if (isOpposite) return isChoice || saidAt[0] > 0 || foundAt[0] > 0 ? mismatch : undefined;
  const isSole = sides.every(({ text }) => SOLE.test(text));
  return isChoice && (isSole || (!isSetting && !isList && !isCommand(sides)))
    ? mismatch
    : undefined;
}

interface Side {
  text: string;
  span: Span;
  /** The clause with the difference, and the whole, both without it. */
  clause: string;
  rest: string;
}

function sideOf({ text }: Statement, span: Span, rejected = ''): Side {
  const rest = (
    text.slice(0, span[0]) +
    ' '.repeat(span[1] - span[0]) +
    text.slice(span[1])
  ).replace(rejected, ' '.repeat(rejected.length));
  // A reason or a remark may follow, and a label may lead.
  const [, end = text.length] = clausesIn(text).find(([, to]) => span[0] < to) ?? [];
  const isExplained = !NARROWS.test(text.slice(end)) && !CONDITION.test(text);
  return { text, span, rest, clause: isExplained && span[0] < span[1] ? rest.slice(0, end) : rest };
}

/** What is left of the two says the same, or one has a word more that does not narrow it. */
function haveOneSubject(a: Side, b: Side): boolean {
  return (['rest', 'clause'] as const).some((part) => {
    const numbersOf = (side: Side): string =>
      String(meaningTerms(side[part]).filter(isNumber).sort());
    const [own, theirs] = [subjectOf(a[part]), subjectOf(b[part])];
    const shared = sizeOf(own.intersection(theirs));
    const extra = [own.difference(theirs), theirs.difference(own)].map(sizeOf);
    if (numbersOf(a) !== numbersOf(b) || Math.min(...extra) > 0) return false;
    if (Math.max(...extra) === 0) return part === 'rest' || shared >= 1;
    const [longer, shorter] = own.size > theirs.size ? [a, b] : [b, a];
    const count = (side: Side): number => side[part].split(QUALIFIES).length;
    return (
      Math.max(...extra) <= 1 &&
      shared >= 2 &&
      !CONDITION.test(longer.text) &&
      count(longer) <= count(shorter)
    );
  });
}

/** "If it is on, …" and "if it is off, …" are two cases of one rule. */
function isInACondition({ text, span }: Side): boolean {
  const [[, end] = [0, 0], ...others] = clausesIn(text);
  return CONDITION.test(text) && others.length > 0 && span[0] < end;
}

function hasProse({ text }: Side): boolean {
  return /[^\W\d]|[^ -~]/.test(text.replace(/`[^`]*`/g, ''));
}

/** "Step 1" and "Step 2" name two things. */
function isLabel({ text, span }: Side): boolean {
  const before = text.slice(0, span[0]);
  return BEFORE_A_LABEL.test(before) && !BEFORE_A_VERSION.test(before) && !/^\w+ $/.test(before);
}

/** A project has many commands to run. */
function isCommand(sides: readonly Side[]): boolean {
  return sides.some(({ text, span }) => /\bruns? \W*$/i.test(text.slice(0, span[0])));
}

function detection(a: Statement, b: Statement, mismatch: Mismatch, isPersonal: boolean): Detection {
  const { kind, said, found, saidAt, foundAt } = mismatch;
  const within = ({ span: [start] }: Statement, [from, to]: Span): Span => [
    start + from,
    start + to,
  ];
  const other = spotOf(a.claim);
  const where = other ? `\`${other.path}\`, line ${other.line},` : 'a memory in the store';
  const contrast =
    kind === 'polarity'
      ? `${where} says the opposite`
      : `this says “${found}”, and ${where} “${said}”`;
  const keeping = (
    kept: Statement,
    value: string,
    loser: Statement,
    span: Span,
  ): Detection['fixes'][number] => {
    const { memory, fields, place } = loser.claim;
    const text = fields.text ?? '';
    const label = kind === 'polarity' ? `Keep “${excerpt(kept.text, 50)}”` : `Keep “${value}”`;
    // The other goes, unless it says more or is the only one that some agent reads.
    const isNeeded = place?.file.readers.some(
      (name) => !kept.claim.place?.file.readers.includes(name),
    );
    if (!isNeeded && loser.text.length >= text.trim().length)
      return {
        label: `${label}, and revoke the other`,
        remedy: { kind: 'revoke', memories: [memory] },
      };
    const [[from, to], words] =
      kind === 'polarity' ? [loser.span, kept.text] : [within(loser, span), value];
    const corrected = { text: text.slice(0, from) + words + text.slice(to) };
    return {
      label: `${label}, and correct the other`,
      remedy: { kind: 'correct', memory, fields: corrected },
    };
  };
  const fixes = [keeping(b, found, a, saidAt), keeping(a, said, b, foundAt)];
  return {
    rule: 'conflict',
    // A project may depart from the person's habit on purpose, and fixing that would change every project.
    severity: isPersonal ? 'warning' : 'error',
    message: `Two memories disagree: ${contrast}.`,
    text: excerpt(b.text, 400),
    key: [a.text, b.text, other?.path ?? '', spotOf(b.claim)?.path ?? ''],
    file: spotOf(b.claim) ?? other,
    memories: [b.claim.memory, a.claim.memory],
    evidence: [
      quoted('One says', b.claim, within(b, foundAt)),
      quoted(isPersonal ? 'A personal one says' : 'The other says', a.claim, within(a, saidAt)),
    ],
    fixes: isPersonal ? fixes.slice(1) : fixes,
  };
}
