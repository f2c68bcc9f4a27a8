/** Whether two statements cannot both be followed. It errs towards no. */
import type { Span } from '../../shared/session-views.ts';
import { differenceBetween, mismatchOf, type Mismatch } from '../text/difference.ts';
import { GROUP_OF } from '../text/difference/alternatives.ts';
import { isNegatedAt, rejectedTerms } from '../text/polarity.ts';
import { clausesIn } from '../text/sentences.ts';
import { substitutedIn } from '../text/substitution.ts';
import { isNumber, meaningTerms, tokensOf } from '../text/terms.ts';
import type { Statement } from './neighbours.ts';
import { haveOneOrder, haveOtherBounds, isBounded, sizeOf, subjectOf } from './subjects.ts';
import { GENERIC } from './vocabulary.ts';

interface Side {
  text: string;
  span: Span;
  /** The text up to the end of the clause with the difference, and the whole, both without it. */
  clause: string;
  rest: string;
}

/** What comes before the thing that a rule settles. "See a.md" and "see b.md" settle nothing. */
const BEFORE_A_CHOICE =
  /(?:\b(?:use[sd]?|using|prefer|targets?|against|through|from|off|with|is|are|be|to|in|into|under|on|as|via|by|at|runs?)|[:=：用为是到在以按成写]|放|选|基于|通过|走)\s*(?:the |a |an |\d+ )?[`"'*]*$/i;
/** "In JSON files" and "in YAML files" say where a rule holds. */
const AFTER_A_SETTING = /^\W*(?:files?|code|methods?|functions?|projects?|文件|代码)/i;
/** Code, capitalised words, or Latin words amid Chinese. */
const NAME =
  /(?<=`)[^`\s][^`]*(?=`)|\b[A-Z][\w.-]*\w(?: [A-Z]\w+)*|(?<=[\u4e00-\u9fff] ?)[a-z][\w.-]*\w|(?<=\b[Uu]se )[a-z][\w.-]*\w(?= for )|(?<=\b(?:through|via|(?:managed|built|run|written|done) with) )[a-z][\w.-]*\w(?=\.?$)/g;
const ASKS = /\b(?:ask|confirm)/i;
/** These rule each other out wherever they stand. */
const EXCLUSIVE =
  /^(?:squash|rebase|merge c|tabs?$|spaces|空格|制表符|[分元]为单位|utc|local time|enable|disable|above|below|before|after|at (?:most|least)|required|optional|开启|启用|关闭|禁用)/i;
/** Places. A thing can be done in two of them. */
const PLACE =
  /^(?:prod|stag|test|dev(?:elopment)?$|local(?:ly)?$|ci$|sandbox|front|back|client|server|生产|测试|开发|预发|本地|前端|后端)/i;
const SOLE = /\b(?:only|default|always|must)\b|[只仅]|默认|必须/i;
const BEFORE_A_LABEL =
  /\b(?:[A-Z]\w*|no\.?|number|rule|section|chapter|issue|level|tier|stage|round) $|^[\s#*(]*$|第 ?$/;
const BEFORE_A_VERSION =
  /\b(?:node(?:\.?js)?|python|java|jdk|go|ruby|php|react|vue|rust|postgres\w*|mysql|port|ios|android|sdk|api|kotlin|swift|xcode|unity|django|rails|angular|typescript|net) $/i;
const NARROWS = /^\S*?[:：]|^\W*(?:except|unless|but|only|when|if|for|in|除|但)/i;
const CONDITION = /^\W*(?:if|when|on|with|for)\b|^(?:如果|当|若)/i;
const QUALIFIES =
  /\b(?:for|in|on|when|while|during|if|unless|except|without|until|inside|outside|non)\b|除非|除了|如果|[时里中下]/i;
const HEDGE = /\b(?:only|without|unless|until|before|after|if)\b|[只仅才]|除非/i;

export function disagreementOf(a: Statement, b: Statement): Mismatch | undefined {
  if (!mayDisagree(a, b)) return undefined;
  // Under a ban an entry says the opposite of its words, and two prohibitions can both be kept.
  if (a.isBanned || b.isBanned) return oppositeSigns(a, b);
  const mismatch = [differenceOf(a, b), otherChoice(a, b)].find(
    (each) => each && cannotBothHold(a, b, each),
  );
  return mismatch ?? oppositeSigns(a, b) ?? rejectedChoice(a, b) ?? flipped(rejectedChoice(b, a));
}

function differenceOf(a: Statement, b: Statement): Mismatch | undefined {
  // Elsewhere "one" is too often no number to count as one.
  const [own = '', theirs = ''] = [a, b].map(({ text }) => text.replace(/\bone(?= [a-z])/g, '1  '));
  return differenceBetween(own, theirs, { isSameSubject: true });
}

/** Each names a thing that the other does not, where a choice would stand. */
function otherChoice(a: Statement, b: Statement): Mismatch | undefined {
  const [own, theirs] = [namesOnlyIn(a.text, b.text), namesOnlyIn(b.text, a.text)];
  // A capital in the middle of a sentence may be an abbreviation, so the last name is taken.
  const [saidAt, foundAt] = [own.at(-1), theirs.at(-1)];
  if (!saidAt || !foundAt) return undefined;
  return mismatchOf('name', [a.text, saidAt], [b.text, foundAt]);
}

function namesOnlyIn(text: string, other: string): Span[] {
  return [...text.matchAll(NAME)]
    .filter(({ 0: name, index }) => index > 0 && !other.toLowerCase().includes(name.toLowerCase()))
    .filter(([name]) => meaningTerms(name).length > 0)
    .map(({ 0: name, index }) => [index, index + name.length]);
}

/** The cheap part: most pairs differ in too much for one value to be all that parts them. */
function mayDisagree(a: Statement, b: Statement): boolean {
  if (a.text === b.text && a.isBanned === b.isBanned) return false;
  if (/[?？:：]$/.test(a.text) || /[?？:：]$/.test(b.text)) return false;
  const [own, theirs] = [a.subject.difference(b.subject), b.subject.difference(a.subject)].map(
    (only) => sizeOf(only.difference(GENERIC)),
  );
  if (Math.min(own ?? 0, theirs ?? 0) > 2.5) return false;
  // In a list made from a template, each line has its own name and its own number.
  const [mine, yours] = [figuresOf(a), figuresOf(b)];
  const changed = Math.min(mine.difference(yours).size, yours.difference(mine).size);
  return changed + Number(Boolean(own && theirs)) <= 1 || /\d ?[a-z\u4e00-\u9fff]/i.test(a.text);
}

const figures = new WeakMap<Statement, Set<string>>();

function figuresOf(statement: Statement): Set<string> {
  const known = figures.get(statement) ?? new Set(meaningTerms(statement.text).filter(isNumber));
  figures.set(statement, known);
  return known;
}

/** The same few words, allowed by one and forbidden by the other. */
function oppositeSigns(a: Statement, b: Statement): Mismatch | undefined {
  const areOnAsking = [a, b].every(({ text }) => ASKS.test(text));
  const isPlain = ({ text }: Statement): boolean =>
    clausesIn(text).length === 1 && (areOnAsking || !HEDGE.test(text)) && hasProse({ text });
  // "Never without asking" has two negations, and says to ask.
  const forbids = ({ text, isBanned }: Statement): boolean => isBanned || isNegatedAt(text, 0);
  const areOpposite =
    sizeOf(a.subject.symmetricDifference(b.subject)) +
      figuresOf(a).symmetricDifference(figuresOf(b)).size ===
      0 &&
    sizeOf(a.subject) >= 1 &&
    !haveOtherBounds(a.subject, b.subject) &&
    [a, b].every(isPlain) &&
    haveOneOrder(a.subject, b.subject) &&
    forbids(a) !== forbids(b);
  return areOpposite
    ? { kind: 'polarity', said: '', found: '', saidAt: [0, 0], foundAt: [0, 0] }
    : undefined;
}

/** "Use pnpm, never npm" against "Install with npm". */
function rejectedChoice(a: Statement, b: Statement): Mismatch | undefined {
  const optionsOf = ({ text }: Statement): ReturnType<typeof tokensOf> =>
    tokensOf(text).filter(({ span }) => GROUP_OF.has(text.slice(...span).toLowerCase()));
  const [used, another] = optionsOf(b);
  if (!used || another || isNegatedAt(b.text, used.span[0])) return undefined;
  const rejected = rejectedTerms(a.text);
  const chosen = optionsOf(a).find(({ term }) => !rejected.has(term));
  const isAboutNoMore = sizeOf(b.subject.difference(a.subject).difference(GENERIC)) === 0;
  if (!chosen || !rejected.has(used.term) || !isAboutNoMore) return undefined;
  return mismatchOf('name', [a.text, chosen.span], [b.text, used.span]);
}

function flipped(mismatch: Mismatch | undefined): Mismatch | undefined {
  if (!mismatch) return undefined;
  const { said, found, saidAt, foundAt } = mismatch;
  return { ...mismatch, said: found, found: said, saidAt: foundAt, foundAt: saidAt };
}

function cannotBothHold(a: Statement, b: Statement, mismatch: Mismatch): boolean {
  const { kind, said, found, saidAt, foundAt, isOption } = mismatch;
  // In "pnpm, not npm" each side names the other's choice too.
  const sides = [
    sideOf(a, saidAt, kind === 'name' ? found : ''),
    sideOf(b, foundAt, kind === 'name' ? said : ''),
  ] as const;
  if (sides.some(isInACondition) || !haveOneSubject(...sides, isOption === true)) return false;
  const [own, theirs] = sides.map(({ rest }) => subjectOf(rest)) as [Set<string>, Set<string>];
  // "No more than 3" and "at most 5" are both bounds, where "never on 400" and "on 503" are two cases.
  const forbids = ({ text, span }: Side): boolean => isNegatedAt(text, span[0]) && !isBounded(text);
  if (kind === 'number') return !sides.some(isLabel) && !sides.some(forbids);
  if (!haveOneOrder(own, theirs) && (kind === 'polarity' || !isOption)) return false;
  if (kind === 'polarity') return sides.every(hasProse);
  // "A to B" and "B to A" are two directions.
  const isReordered =
    String([...own].filter((term) => theirs.has(term))) !==
    String([...theirs].filter((term) => own.has(term)));
  if (isReordered && sides.every(({ rest }) => / (?:to|into) \w/.test(rest))) return false;

  if (sides.some(({ text, span }) => isNegatedAt(text, span[0]))) return false;
  if (isOption && [said, found].every((word) => EXCLUSIVE.test(word))) return true;
  if (!sides.every(isChoice)) return false;
  if (sides.every(({ text }) => SOLE.test(text))) return true;
  if ([said, found].some((word) => PLACE.test(word))) return false;
  // "On create" and "on update" are two occasions.
  const isOccasion = ({ text, span }: Side): boolean =>
    /\b(?:on|in|at) [a-z]+$/.test(text.slice(0, span[1]));
  if (!isOption && sides.some(isOccasion)) return false;
  const isList =
    a.claim.place !== undefined && a.claim.place.entry.end === b.claim.place?.entry.start;
  return isOption === true || (!isList && !sides.some(isCommand));
}

function sideOf({ text }: Statement, span: Span, rejected: string): Side {
  const blank = (length: number): string => ' '.repeat(length);
  const rest = (text.slice(0, span[0]) + blank(span[1] - span[0]) + text.slice(span[1])).replace(
    rejected,
    blank(rejected.length),
  );
  // A reason or a remark may follow, and a label may lead.
  const [, end = text.length] = clausesIn(text).find(([, to]) => span[0] < to) ?? [];
  const isExplained = !NARROWS.test(text.slice(end)) && !CONDITION.test(text);
  return { text, span, rest, clause: isExplained && span[0] < span[1] ? rest.slice(0, end) : rest };
}

/** What is left of the two says the same, or one has a word more that does not narrow it. */
function haveOneSubject(a: Side, b: Side, isOption: boolean): boolean {
  // The 2 of "2 spaces" goes with the option.
  const numbersOf = (words: string): string =>
    String(
      meaningTerms(isOption ? words.replace(/\d+ {4}/, '') : words)
        .filter(isNumber)
        .sort(),
    );
  return (['rest', 'clause'] as const).some((part) => {
    const [own, theirs] = [subjectOf(a[part]), subjectOf(b[part])];
    if (numbersOf(a[part]) !== numbersOf(b[part]) || haveOtherBounds(own, theirs)) return false;
    const shared = sizeOf(own.intersection(theirs));
    const extras = [own.difference(theirs), theirs.difference(own)];
    const telling = extras.map((extra) => sizeOf(extra.difference(GENERIC)));
    const isBare = extras.every((extra) => sizeOf(extra) === 0) && part === 'rest';
    if (Math.max(...telling) === 0) return shared >= 1 || isBare || (isOption && part === 'rest');

    // A word in the place of another, however plain that one is, makes another subject.
    const isOneSided =
      extras.some((extra) => sizeOf(extra) === 0) && !substitutedIn(a[part], b[part]);
    const [longer, shorter] = telling[0] === 0 ? [b, a] : [a, b];
    const count = (side: Side): number => side[part].split(QUALIFIES).length;
    const isNarrower = CONDITION.test(longer.text) || count(longer) > count(shorter);
    return isOneSided && Math.max(...telling) <= 1 && shared >= 2 && !isNarrower;
  });
}

function isChoice({ text, span }: Side): boolean {
  return BEFORE_A_CHOICE.test(text.slice(0, span[0])) && !AFTER_A_SETTING.test(text.slice(span[1]));
}

/** "If it is on, …" and "if it is off, …" are two cases of one rule. */
function isInACondition({ text, span }: Side): boolean {
  const [[, end] = [0, 0], ...others] = clausesIn(text);
  return CONDITION.test(text) && others.length > 0 && span[0] < end;
}

/** A bare name in code is a label, which neither allows nor forbids. */
function hasProse({ text }: Pick<Side, 'text'>): boolean {
  return /[^\W\d]|[^ -~]/.test(text.replace(/`[^`]*`/g, ''));
}

/** "Step 1" and "Step 2" name two things. */
function isLabel({ text, span }: Side): boolean {
  const before = text.slice(0, span[0]);
  if (/^ ?(?:errors?|status|responses?|错误)/i.test(text.slice(span[1]))) return true;
  return BEFORE_A_LABEL.test(before) && !BEFORE_A_VERSION.test(before) && !/^\w+ $/.test(before);
}

/** A project has many commands to run. */
function isCommand({ text, span }: Side): boolean {
  return /\bruns? \W*$/i.test(text.slice(0, span[0]));
}
