/** Divides a statement's tokens where its sign can change, and leaves out its reasons. */
import { handOverSubject, isPremise } from './premises.ts';
import type { Term, Token } from './terms.ts';
import { CUE } from './words/cues.ts';

export interface Clause {
  /** The first is the one that opened it. */
  tokens: Term[];
  isNegative: boolean;
  isCondition: boolean;
  /** It gives an aim, an example or a consequence. */
  isPurpose: boolean;
}

const OPENS = /^(?:break|instead|without|because|purpose|unless)$/;
const NEGATES = new Set(['not', 'instead', 'without', 'denial']);
/** "Keep it off" and "leave it out" deny by their last word. */
const [PARTICLE, TAKES_A_PARTICLE] = [
  new Set(['off', 'out', 'untouched', 'unchanged']),
  /^(?:keep|leave|left|turn|stay|is|are|with|defaults?)$/,
];

export function clausesOf(tokens: Term[]): Clause[] {
  const groups: Term[][] = [[]];
  for (let index = 0; index < tokens.length; index += 1) {
    const token = tokens[index] as Term;
    const group = groups.at(-1) as Term[];
    const { role, spelling } = token;
    if (role === 'word') {
      group.push(token);
      continue;
    }
    const isPreference =
      (spelling === 'over' || spelling === 'to') &&
      /^(?:prefer|favou?r)/.test(group[0]?.spelling ?? '');
    // Chinese closes a condition with its mark, where English opens one.
    const isLack = group[0]?.role === 'without' && group[0].spelling > '\u3000';
    const closes =
      (role === 'when' && /[时候间话]$/.test(spelling)) ||
      (isLack && /^(?:[的就]$|也)/.test(spelling)) ||
      (/^(?:[都就则]|一律)$/.test(spelling) && group.some((each) => each.role === 'when'));
    const opens =
      isPreference ||
      (OPENS.test(role) && !(spelling === '这样' && group.at(-1)?.role === 'not')) ||
      (isLack && role === 'not') ||
      (role === 'when' && spelling < '\u3000') ||
      spelling === 'but' ||
      (spelling === 'and' &&
        (tokens.slice(index + 1, index + 3).some((next) => next.role === 'not') ||
          // "Push and skip the tests" does not deny the pushing.
          tokens[index + 1]?.role === 'denial'));
    if (opens && group.length > 0)
      groups.push([isPreference ? { ...token, role: 'instead' } : token]);
    else group.push(token);
    // In 不要在启动时迁移, the negation stands before the condition and belongs to what follows it.
    const negation = group.findIndex(
      (each, at) => each.role === 'not' && /^(?:在|每次|让)$/.test(group[at + 1]?.spelling ?? ''),
    );
    if (closes) groups.push(!isLack && negation >= 0 ? group.splice(negation, 1) : []);
  }
  const said = groups.filter((group, index) => index === 0 || group[0]?.role !== 'because');
  const nextRule = (index: number): Term[] | undefined =>
    said.find((group, at) => at > index && group[0]?.role !== 'purpose');
  const clauses = said.map((group, index) => ({
    tokens: group,
    isNegative: isNegative(group) || dismisses(nextRule(index)),
    isPurpose:
      group[0]?.role === 'purpose' ||
      (index > 0 && explains(group) && !CUE.closing.has(said[index - 1]?.at(-1)?.spelling)) ||
      (index === 0 && isPremise(group, said[1])) ||
      CUE.concluding.has(said[index + 1]?.[1]?.id),
    isCondition:
      group[0]?.role === 'when' ||
      (groups.length > 1 &&
        (group.some(({ role }) => role === 'when' || role === 'unless') ||
          (index === 0 && said[1]?.[0]?.role === 'break' && isFronted(group)))),
  }));
  // "When it parses but is invalid" is one case.
  for (const [index, clause] of clauses.entries())
    if (clause.tokens[0]?.spelling === 'but' && clauses[index - 1]?.isCondition)
      clause.isCondition = true;
  if (clauses[0]?.isPurpose && clauses[1]) handOverSubject(clauses[0].tokens, clauses[1].tokens);
  // 不可靠 in a leading reason forbids nothing.
  const [opening] = clauses;
  if (
    opening?.isPurpose &&
    (opening.tokens[0]?.role === 'purpose' || isPremise(opening.tokens, said[1]))
  )
    opening.isNegative = false;
  // 每次回复都… has no other clause to be the condition of.
  const worded = clauses.filter(({ tokens: own, isPurpose }) => !isPurpose && own.length > 1);
  if (worded.length === 1 && worded[0]) worded[0].isCondition = false;
  return clauses;
}

/** "…; they slow the build", "… (see the guide)", "…，会阻塞". */
function explains([stop, first, second]: Token[]): boolean {
  if (stop?.role !== 'break' || /[:：]/.test(stop.spelling)) return false;
  return (
    CUE.explaining.has(first?.spelling) &&
    !/^(?:must|should|can|may|not|never)$/.test(second?.spelling ?? '')
  );
}

/** "…, leave them out", "… and is not allowed" and "…，禁止这样写" deny what came before. */
function dismisses(tokens: Token[] = []): boolean {
  const isEmpty = ({ role, id }: Token): boolean =>
    /^(?:break|filler|light|not|denial|purpose|may)$/.test(role) ||
    CUE.pronoun.has(id) ||
    /^(?:write|add)$/.test(id);
  return (
    tokens.some(({ spelling }) => CUE.pronoun.has(spelling) || CUE.copula.has(spelling)) &&
    tokens.every(isEmpty) &&
    isNegative(tokens)
  );
}

/** "For uploads, …", "To deploy, …" */
function isFronted(tokens: Token[]): boolean {
  const opens = tokens[0]?.role === 'where' || /^(?:with|to)$/.test(tokens[0]?.spelling ?? '');
  // The parts of "in-house" share a span.
  const isCompound = tokens[0]?.span === tokens[1]?.span;
  return opens && !isCompound && !tokens.some(({ spelling }) => CUE.finite.has(spelling));
}

/** Two negations cancel. */
export function isNegative(tokens: Token[]): boolean {
  // What comes before 就 or 则 is the case, and what follows is the rule.
  const start = tokens
    .slice(0, -1)
    .findLastIndex(({ spelling }) => spelling === '就' || spelling === '则');
  // "Leave what has nothing to do with it alone" is one denial.
  if (
    tokens.some(({ spelling }) => spelling === 'alone') &&
    tokens.some(({ id }) => id === 'leave')
  )
    return true;
  const negations = tokens.filter(
    ({ role, spelling }, index) =>
      (index > start && NEGATES.has(role)) ||
      (PARTICLE.has(spelling) &&
        tokens.slice(0, index).some(({ id }) => TAKES_A_PARTICLE.test(id))),
  );
  return negations.length % 2 === 1;
}
