/** What a statement says: its terms and amounts, and the part that each plays. */
import { clausesOf, type Clause } from './clauses.ts';
import { inContext } from './context.ts';
import type { Bound, Term, Token } from './terms.ts';
import { tokensIn } from './tokens.ts';
import { CUE } from './words/cues.ts';

export interface Frame {
  /** All its words, with the grammar and the reasons that `terms` leaves out. */
  tokens: Token[];
  terms: Term[];
  /** The grammar that it has: `may`, `only`, `unless`, `before` and so on. */
  marks: Set<string>;
  /** Every idea that a term can stand for, each option's family and each amount's dimension. */
  keys: Set<string>;
  weight: number;
}

const WEIGHTS: Partial<Record<Token['role'], number>> = {
  literal: 1.2,
  option: 1,
  scope: 1,
  word: 1,
  thing: 0.9,
  attribute: 0.9,
  amount: 0.8,
  action: 0.5,
  everyday: 0.35,
  light: 0.1,
};

export function frameOf(text: string, isBanned: boolean): Frame {
  const tokens = tokensIn(text).map(inContext);
  const clauses = clausesOf(tokens);
  const marks = new Set<string>();
  // A bare "never before" only stresses what was said. An "only" or "can" in an afterthought is not the rule's.
  for (const { tokens: own, isNegative, isPurpose } of clauses)
    if (!isNegative || own.some(({ role }) => role in WEIGHTS))
      for (const { role } of own)
        if ((role !== 'only' && role !== 'may') || !(isPurpose || /^[;；]$/.test(own[0]?.id ?? '')))
          marks.add(role);
  // What is "not allowed" is forbidden.
  if (
    clauses.every(
      ({ tokens: own, isNegative }) => isNegative || !own.some(({ role }) => role === 'may'),
    )
  )
    marks.delete('may');
  // "A only after B" is "B before A".
  if (marks.has('only') && marks.has('after')) {
    marks.delete('only');
    marks.delete('after');
    marks.add('before');
  }
  if (/^\W*exceptions?\W*:/i.test(text)) marks.add('unless');
  const terms = clauses.flatMap((clause, index) => {
    // "Never A without B" asks for B, and forbids nothing outright.
    const isCancelled = [clauses[index - 1], clauses[index + 1]].some(
      (next) => next?.isNegative && clause.isNegative && isProviso(next) !== isProviso(clause),
    );
    if (isCancelled) marks.add('before');
    const isNegative = !isCancelled && clause.isNegative !== (isBanned && index === 0);
    // "Minimum: 2" and "the minimum, which is 2" have the bound in the clause before.
    const [stop, first] = clause.tokens;
    const isLabelled = /^[:：]$/.test(stop?.spelling ?? '') || first?.spelling === 'which';
    const label = isLabelled ? (clauses[index - 1]?.tokens ?? []) : [];
    const hasAmount = clause.tokens.some(({ amount }) => amount);
    const bound = hasAmount ? boundIn([...label, ...clause.tokens], isNegative) : undefined;
    return termsOf({ ...clause, isNegative }, index, bound);
  });
  const keys = new Set<string>();
  let weight = 0;
  for (const term of terms) {
    weight += term.weight;
    keys.add(term.id);
    if (term.amount) keys.add(`~${term.amount.dimension}`);
    for (const sense of term.senses) keys.add(sense);
    if (term.role === 'word') continue;
    for (const { id } of term.role === 'option' ? term.families : []) keys.add(id);
  }
  return { tokens, terms, marks, keys, weight };
}

function isProviso({ tokens }: Clause): boolean {
  return tokens[0]?.role === 'without';
}

function termsOf(
  { tokens, isNegative, isCondition, isPurpose }: Clause,
  clause: number,
  bound?: Bound,
): Term[] {
  const terms: Term[] = [];
  // "Not over 5" sets a bound, and "if it is not set" names a case. Neither denies anything.
  const isDenied = isNegative && !bound && !isCondition;
  const closing = tokens.findLastIndex(
    ({ role, spelling }) => role !== 'word' && CUE.closing.has(spelling),
  );
  let [isQualifier, isAnswer, isPutting, isCase] = [false, false, false, false];
  let lastDirection = -Infinity;
  for (let index = 0; index < tokens.length; index += 1) {
    const token = tokens[index] as Term;
    const { role, spelling, id } = token;
    const previous = index > 0 ? tokens[index - 1] : undefined;
    const next = tokens.at(index + 1);
    const weight = weightOf(token, isCondition);
    if (weight !== undefined) {
      const isModifier =
        next !== undefined && (next.role === 'word' || next.role in WEIGHTS || next.id === '的');
      const isNamedFirst = index === 0 && role === 'option' && CUE.naming.has(next?.spelling);
      const term: Term = isLabel(token, previous, next)
        ? { ...token, role: 'literal', amount: undefined }
        : token;
      term.weight = weight;
      term.clause = clause;
      // In "tabs rather than spaces for Go", the case belongs to both.
      isCase ||=
        isQualifier && terms.length > 0 && !terms[0]?.isQualifier && tokens[0]?.role === 'instead';
      term.isDenied = isDenied && !isCase;
      term.isCondition = isCondition;
      term.isPurpose = isPurpose;
      term.isQualifier = isQualifier || isCondition || (index < closing && !isAnswer);
      term.isDirected = index - lastDirection <= 2;
      term.isAnswer = isAnswer || isNamedFirst || id === 'alongside';
      term.isValue = CUE.naming.has(previous?.spelling) && isSetting(terms.at(-1), tokens);
      term.isModifier = isModifier;
      term.bound = term.amount && bound;
      terms.push(term);
      // An answer can have several words: "in Azure Blob Storage".
      isAnswer &&= isModifier;
    } else if (!CUE.article.has(spelling)) isAnswer = false;

    if (role === 'word') continue;
    if (CUE.direction.has(spelling)) lastDirection = index;
    isPutting ||= CUE.putting.has(id) || CUE.putting.has(spelling);
    if (
      id === 'prefix' ||
      id === 'suffix' ||
      CUE.answer.has(spelling) ||
      (role === 'light' && CUE.answer.has(id)) ||
      (isPutting && CUE.place.has(spelling))
    )
      [isAnswer, isQualifier] = [true, false];
    else if ((role === 'where' || role === 'before' || role === 'after') && index > closing)
      isQualifier = !CUE.universal.has(next?.spelling);
  }
  return terms;
}

/** "The mode is strict" gives the one value, where "the API is strict" gives a trait among others. */
function isSetting(subject: Term | undefined, tokens: Token[]): boolean {
  const isAbstract = subject?.role === 'attribute' || subject?.role === 'everyday';
  return isAbstract || tokens.some(({ role }) => role === 'byDefault');
}

function weightOf({ role, spelling }: Token, isCondition: boolean): number | undefined {
  if (role === 'not' && isCondition) return WEIGHTS.action;
  // Chinese takes about two characters to say what a word does.
  return role === 'word' && spelling.length === 1 && spelling > '\u3000' ? 0.5 : WEIGHTS[role];
}

function boundIn(tokens: Token[], isNegated: boolean): Bound | undefined {
  const has = (mark: string): boolean => tokens.some(({ role }) => role === mark);
  if (has('most') || has('least')) return has('most') ? 'most' : 'least';
  if (tokens.some(({ id, spelling }) => CUE.floor.has(id) || CUE.floor.has(spelling)))
    return 'least';
  if (!has('above') && !has('below')) return undefined;
  // "Keep it under 5" names what is wanted, and "split it when over 5" what is not.
  const isWanted = !isNegated && tokens.some(({ id }) => CUE.wanting.has(id));
  return has('below') === isWanted ? 'most' : 'least';
}

/** The 1 of "step 1" and the 404 of "404 errors" name a thing, and measure nothing. */
function isLabel({ amount }: Token, before?: Token, after?: Token): boolean {
  // "Level 2 users" names some users, and "compress at level 2" sets something.
  const isSetting = before?.spelling === 'level' && (after?.role ?? 'break') === 'break';
  if (amount?.dimension !== '') return false;
  const isStatus = /^[45]\d\d$/.test(amount.value) && /^(?:error|response)$/.test(after?.id ?? '');
  const isOccasion = before?.spelling === 'on' && /^[1-5]\d\d$/.test(amount.value);
  return (
    isStatus ||
    isOccasion ||
    (CUE.label.has(before?.spelling) &&
      !isSetting &&
      before?.role !== 'most' &&
      before?.role !== 'least')
  );
}

/** 1 where only one of the two has any of these marks. */
export function differ(a: Frame, b: Frame, ...marks: string[]): number {
  const has = (frame: Frame): boolean => marks.some((mark) => frame.marks.has(mark));
  return Number(has(a) !== has(b));
}
