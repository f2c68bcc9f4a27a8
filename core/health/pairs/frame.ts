/** What a statement says: its terms and amounts, and the part that each plays. */
import { clausesOf, inContext, type Clause } from './clauses.ts';
import { tokensIn, type Token } from './tokens.ts';
import { CUE } from './words/cues.ts';

export type Bound = 'most' | 'least';

export interface Term extends Token {
  /** How much it tells about what the statement is about. */
  weight: number;
  clause: number;
  /** Its clause forbids or turns down what it names. */
  isDenied: boolean;
  /** It stands in a phrase that says when or where the rule holds. */
  isQualifier: boolean;
  /** Its clause says when the rule holds. */
  isCondition: boolean;
  /** Its clause says what the rule is for. */
  isPurpose: boolean;
  /** It follows a word such as "to" or "than", so that its place decides its role. */
  isDirected: boolean;
  /** It stands where the answer to "which?" would: "built with …", "the default is …". */
  isAnswer: boolean;
  /** It is given as the value of a setting: "the log level is …". */
  isValue: boolean;
  /** The next term follows it at once, as a noun follows its modifier. */
  isModifier: boolean;
  bound?: Bound;
}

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
  action: 0.6,
  everyday: 0.25,
  light: 0.1,
};

export function frameOf(text: string, isBanned: boolean): Frame {
  const tokens = tokensIn(text).map(inContext);
  const clauses = clausesOf(tokens);
  const marks = new Set<string>();
  // A bare "never before" only stresses what was said. An "only" or "can" in an afterthought is not the rule's.
  for (const { tokens: own, isNegative } of clauses)
    if (!isNegative || own.some(({ role }) => role in WEIGHTS))
      for (const { role } of own)
        if (!/^(?:only|may)$/.test(role) || !/^(?:[;；]|so|so_that)$/.test(own[0]?.id ?? ''))
          marks.add(role);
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
    // "Minimum: 2" has its bound in the label.
    const label = clause.tokens[0]?.spelling.match(/^[:：]$/)
      ? (clauses[index - 1]?.tokens ?? [])
      : [];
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
  const closing = tokens.findLastIndex(({ spelling }) => CUE.closing.has(spelling));
  let [isQualifier, isAnswer, isPutting] = [false, false, false];
  let lastDirection = -Infinity;
  for (let index = 0; index < tokens.length; index += 1) {
    const token = tokens[index] as Token;
    const { role, spelling, id } = token;
    const previous = index > 0 ? tokens[index - 1] : undefined;
    const next = tokens.at(index + 1);
    const weight = weightOf(token, isCondition);
    if (weight !== undefined) {
      const isModifier = next !== undefined && (next.role in WEIGHTS || next.id === '的');
      const isNamedFirst = index === 0 && role === 'option' && CUE.naming.has(next?.spelling);
      const amount = token.amount && !isLabel(token, previous, next) ? token.amount : undefined;
      terms.push({
        id,
        role: token.amount && !amount ? 'literal' : role,
        spelling,
        senses: token.senses,
        families: token.families,
        span: token.span,
        parts: token.parts,
        isName: token.isName,
        isCode: token.isCode,
        amount,
        weight,
        clause,
        isDenied,
        isCondition,
        isPurpose,
        isQualifier: isQualifier || isCondition || (index < closing && !isAnswer),
        isDirected: index - lastDirection <= 2,
        isAnswer: isAnswer || isNamedFirst || id === 'alongside',
        isValue: CUE.naming.has(previous?.spelling) && isSetting(terms.at(-1), tokens),
        isModifier,
        bound: amount && bound,
      });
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
  const isStatus = /^[45]\d\d$/.test(amount.value) && after?.id === 'error';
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
