/**
 * Whether an edit changes what a statement chooses, or what it is about. The words around the
 * edit decide that, so its own need be in no list.
 */
import type { Slot } from './edits.ts';
import type { Term, Token } from './terms.ts';
import { CUE } from './words/cues.ts';

const CONTENT = /^(?:word|literal|option|scope|thing|attribute|action|everyday|amount)$/;
const LONGEST_VALUE = 5;
/** A noun by itself is enough to be the subject of a choice, and a verb is not. */
const LEAST_SUBJECT = 0.85;

export function changesTheChoice([a, b]: [Slot, Slot]): boolean {
  if (!isOneValue(a, b) || !isOneValue(b, a) || areOfTwoKinds(a, b)) return false;
  // Two counts of different things are no choice between the things.
  if ([a, b].every(({ values }) => values[0]?.amount)) return false;
  if (isAdditive(a) || isAdditive(b)) return false;
  if (negates(a, b) || negates(b, a)) return true;
  if (isOwner(a) && isOwner(b)) return true;
  const cues = [cueOf(a), cueOf(b)];
  const [own, theirs] = cues;
  if (!own || !theirs || subjectWeight(a, own) < LEAST_SUBJECT) return false;
  const isKept = a.before.some(
    ({ id, spelling }) => CUE.keeping.has(id) || CUE.keeping.has(spelling),
  );
  const areScopes = [a, b].every(({ values }) => values.some(({ role }) => role === 'scope'));
  if (areScopes && !isKept && !CUE.agent.has(own.spelling)) return false;
  if (cues.every(isChoosing)) return true;
  if (cues.every((cue) => CUE.copula.has(cue?.spelling))) return areRivalPredicates(a, b);
  if (!cues.every(isPlacing) || hasAnotherAnswer(a)) return false;
  if (isKept || isPassive(a.before, own)) return true;
  return own.spelling === theirs.spelling && [a, b].every((slot) => saysHow(slot, own));
}

/** "In controllers" and "on timeout" say where a rule holds. A name or a unit says how it is met. */
function saysHow(slot: Slot, cue: Token): boolean {
  const { values, before, after } = slot;
  if (before[0] === cue || addsOne(slot)) return false;
  if (values.some(({ role, isName }) => role === 'option' || (isName && role !== 'literal')))
    return true;
  // 在 before its verb sets the scene, and after it gives the result.
  if (
    /^(?:on|from)$/.test(cue.spelling) ||
    (cue.spelling === '在' && after.some(({ role }) => CONTENT.test(role)))
  )
    return false;
  return (
    cue.spelling !== 'in' || values.every(({ role }) => role !== 'thing' && role !== 'literal')
  );
}

/** "Send a reminder …" adds one more, where "send reminders …" or a limit settles them all. */
export function addsOne({ before, values }: Slot): boolean {
  if (values.some(({ bound }) => bound)) return false;
  return before.slice(1, -1).some(({ id }) => id === 'a' || id === 'an');
}

/** "Supports Firefox" and "can export CSV" leave room for more. */
export function isAdditive({ before, frame: { marks } }: Slot): boolean {
  if (marks.has('only') || marks.has('byDefault')) return false;
  const verb = before.find(({ role }) => role !== 'filler');
  const last = before.findLast(({ role }) => role !== 'filler' && role !== 'where');
  const adds = (token?: Token): boolean =>
    CUE.adding.has(token?.spelling) || (token?.role === 'action' && CUE.adding.has(token.id));
  const isImperative = verb !== undefined && verb.spelling < '\u3000' && !isPassive(before);
  return (
    before.some(
      ({ role, spelling }) => role === 'may' || /^(?:also|too|也|还|支持)$/.test(spelling),
    ) ||
    (isImperative && adds(verb)) ||
    (adds(last) && before.at(-1)?.spelling !== '在') ||
    // "Be careful with …", and "logged with a trace".
    before[0]?.spelling === 'be' ||
    (before.at(-2)?.spelling === 'with' &&
      /^an?$/.test(before.at(-1)?.spelling ?? '') &&
      isPassive(before))
  );
}

/** A few words with no grammar among them, which stand in no condition and no ban. */
function isOneValue({ inside, values, after }: Slot, other: Slot): boolean {
  if (values.length === 0 || values.length > LONGEST_VALUE) return false;
  if (values.some(({ isDenied, isCondition }) => isDenied || isCondition)) return false;
  if (/^(?:时|前|后|之前|之后)$/.test(after[0]?.spelling ?? '')) return false;
  const isShared = ({ id }: Term): boolean => other.values.some((term) => term.id === id);
  // A segmenter finds grammar and verbs inside short Chinese compounds.
  if (
    inside
      .map(({ spelling }) => spelling)
      .join('')
      .match(/^[\u4e00-\u9fff]{1,5}$/)
  )
    return true;
  return (
    !values.some(isShared) &&
    inside.every(
      ({ role, spelling, isName }, index) =>
        spelling === 'and' ||
        (CONTENT.test(role) && (index === 0 || isName || role !== 'action' || spelling < '\u3000')),
    )
  );
}

/** A database and a queue are no rivals, and nor are a path and a word. */
function areOfTwoKinds(a: Slot, b: Slot): boolean {
  const topicsOf = ({ values }: Slot): string[] =>
    values.flatMap(({ families }) => families.flatMap(({ id, topics }) => [id, ...topics]));
  const [own, theirs] = [topicsOf(a), topicsOf(b)];
  const isPath = ({ values }: Slot): boolean =>
    values.some(({ spelling }) => spelling.includes('/'));
  const areListed = own.length > 0 && theirs.length > 0;
  // "The broker is Redis" gives it the task of a queue.
  const isTask = ({ id, role }: Term): boolean =>
    role === 'thing' && (own[1] === id || theirs[1] === id);
  const haveOneTask = own.some((topic) => theirs.includes(topic)) || a.kept.some(isTask);
  return (areListed && !haveOneTask) || isPath(a) !== isPath(b);
}

/** "Argo is our deployer." */
function isOwner({ before, after: [verb, next] }: Slot): boolean {
  const isDefinite = verb?.spelling === 'is' && /^(?:the|our)$/.test(next?.spelling ?? '');
  return before.length === 0 && (isDefinite || CUE.owning.has(verb?.spelling));
}

/** A Chinese verb often comes joined to its preposition: 印成, 传到. */
function isChoosing(token?: Token): boolean {
  return CUE.choosing.has(token?.spelling) || /^..?[成为走]$/.test(token?.spelling ?? '');
}

function isPlacing(token?: Token): boolean {
  return CUE.place.has(token?.spelling) || /^.{0,2}[到给]$|^.[在于]$/.test(token?.spelling ?? '');
}

/** The word that leads to the value. An article and one shared modifier can come between. */
function cueOf({ before }: Slot): Token | undefined {
  const leads = (token: Token): boolean =>
    isChoosing(token) || isPlacing(token) || CUE.copula.has(token.spelling);
  const words = before.filter(
    ({ spelling }) => !CUE.article.has(spelling) && !/^(?:的|always|now|only)$/.test(spelling),
  );
  const [last, previous] = [words.at(-1), words.at(-2)];
  if (!last || leads(last)) return last;
  // What follows a command is its argument, and a project has many: `make lint`, `make test`.
  const isModifier = CONTENT.test(last.role) && !last.isName && last.role !== 'action';
  return isModifier && previous && leads(previous) && previous.spelling !== 'to'
    ? previous
    : undefined;
}

/** In "use clear names", the noun is part of the value, and nothing says what it is a choice for. */
function subjectWeight({ kept, after, inside }: Slot, cue: Token): number {
  const isChinese = cue.spelling > '\u3000';
  const boundary = after.find(({ role }) => isChinese || !CONTENT.test(role));
  const end = boundary?.span[0] ?? (after.at(-1) ?? inside.at(-1))?.span[1] ?? 0;
  return kept
    .filter(({ span, role }) => role !== 'scope' && (span[0] < cue.span[0] || span[0] >= end))
    .reduce(
      (total, term) => total + (isNoun(term) ? Math.max(term.weight, LEAST_SUBJECT) : term.weight),
      0,
    );
}

/** The lists have "replays" and "hits" as verbs. */
function isNoun({ role, spelling, isQualifier, span }: Term): boolean {
  return (
    /^(?:action|light)$/.test(role) &&
    span[0] > 0 &&
    (isQualifier || /[^s]s$/.test(spelling)) &&
    spelling < '\u3000'
  );
}

/** "Unsigned" against "signed". Before a noun, the two would part its cases. */
function negates({ values, kept }: Slot, other: Slot): boolean {
  const spelt = (terms: Term[]): string => terms.map(({ spelling }) => spelling).join('');
  const [word, root] = [spelt(values), spelt(other.values)];
  if (root === '' || kept.length === 0 || values.at(-1)?.isModifier) return false;
  return (
    word.replace(/^(?:un|non|i[nmlr]|dis)/, '') === root || word.replace(/less$/, 'ful') === root
  );
}

/** A thing has many traits, but one name, and a setting has one value. */
function areRivalPredicates(a: Slot, b: Slot): boolean {
  return [a, b].every(
    ({ values: [value], before, after }) =>
      // The two are halves of one compound: "zero-based".
      value?.span === after[0]?.span ||
      value?.isName === true ||
      value?.isValue === true ||
      before.at(-1)?.spelling === 'the',
  );
}

/** In "use two spaces in YAML", the choice is made before the place is named. */
function hasAnotherAnswer({ before, kept }: Slot): boolean {
  return (
    before.some(({ spelling }) => /^(?:use|prefer|用|使用)$/.test(spelling)) ||
    kept.some(({ amount }) => amount)
  );
}

/** With a cue, the participle must stand straight before it: "are drawn on". */
function isPassive(tokens: Token[], cue?: Token): boolean {
  const copula = tokens.findIndex(({ spelling }) => CUE.copula.has(spelling));
  return (
    copula >= 0 && (!cue || /(?:ed|[^e]n|t)$/.test(tokens[tokens.indexOf(cue) - 1]?.spelling ?? ''))
  );
}
