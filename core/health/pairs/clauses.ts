/** Divides a statement's tokens where its sign can change, and leaves out its reasons. */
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
  /^(?:keep|leave|left|turn|stay|is|defaults?)$/,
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
      (role === 'when' && /[时候间]$/.test(spelling)) || (isLack && /^[的也就]$/.test(spelling));
    const opens =
      isPreference ||
      OPENS.test(role) ||
      (isLack && role === 'not') ||
      (role === 'when' && spelling < '\u3000') ||
      spelling === 'but' ||
      (spelling === 'and' &&
        tokens.slice(index + 1, index + 3).some((next) => next.role === 'not'));
    if (opens && group.length > 0)
      groups.push([isPreference ? { ...token, role: 'instead' } : token]);
    else group.push(token);
    // In 不要在启动时迁移, the negation stands before the condition and belongs to what follows it.
    const negation = group.findIndex(
      (each, at) => each.role === 'not' && group[at + 1]?.spelling === '在',
    );
    if (closes) groups.push(role === 'when' && negation >= 0 ? group.splice(negation, 1) : []);
  }
  const said = groups.filter((group, index) => index === 0 || group[0]?.role !== 'because');
  return said.map((group, index) => ({
    tokens: group,
    isNegative: isNegative(group),
    isPurpose: group[0]?.role === 'purpose' || (index > 0 && explains(group)),
    isCondition:
      group[0]?.role === 'when' ||
      (groups.length > 1 &&
        (group.some(({ role }) => role === 'when' || role === 'unless') ||
          (index === 0 && isFronted(group)))),
  }));
}

/** Some words have another role by what stands around them. */
export function inContext(token: Term, index: number, tokens: Token[]): Term {
  if (token.role === 'word' && token.spelling !== '未') return token;
  switch (token.spelling) {
    // "Never A until B" is "never A without B".
    case 'until': {
      const start = tokens.slice(0, index).findLastIndex(({ role }) => role === 'break') + 1;
      return isNegative(tokens.slice(start, index)) ? { ...token, role: 'without' } : token;
    }
    // "Use tabs not spaces" turns down only what follows, unlike "tabs not allowed".
    case 'not': {
      const [before, after] = [tokens[index - 1], tokens[index + 1]];
      const followsANoun = /^(?:word|thing|option|literal|scope)$/.test(before?.role ?? '');
      const isPredicate =
        !after ||
        /^(?:may|where)$/.test(after.role) ||
        /(?:ed|ary|^to|^be|^yet)$/.test(after.spelling);
      return followsANoun && !isPredicate && index > 1 ? { ...token, role: 'instead' } : token;
    }
    // 必须可以回滚 asks for an ability, and permits nothing.
    case '可以':
    case '可':
      return /^(?:必须|须|要|应|应该|应当|需要|得)$/.test(tokens[index - 1]?.spelling ?? '')
        ? { ...token, role: 'filler' }
        : token;
    case 'so':
      return index > 1 ? { ...token, role: 'purpose' } : token;
    case 'as':
      return tokens[index - 1]?.spelling === ',' &&
        /^(?:the|we|they|that)$/.test(tokens[index + 1]?.spelling ?? '')
        ? { ...token, role: 'because' }
        : token;
    // "For clarity" is a purpose, where "for uploads" is a case.
    case 'for':
      return index > 1 && isMerit(tokens[index + 1], tokens[index + 2])
        ? { ...token, role: 'purpose' }
        : token;
    // 不登录也能下单 is "order without signing in", and 推不通 tells of a failure.
    case '不': {
      if (
        CUE.outcome.has(tokens[index + 1]?.spelling) &&
        /^(?:action|word|light)$/.test(tokens[index - 1]?.role ?? '')
      )
        return { ...token, id: 'fail', role: 'action' };
      const end = tokens
        .slice(index + 2, index + 5)
        .find(({ role, id }) => id === '也' || role === 'break');
      return end?.id === '也' ? { ...token, role: 'without' } : token;
    }
    // With no number, these name a place: "below the fold".
    case 'above':
    case 'below':
    case '以上':
    case '以下':
      return tokens.some(({ amount }) => amount)
        ? token
        : { ...token, id: token.role, role: 'scope' };
    // In 没登录的游客, the negation describes the guest and forbids nothing.
    case '没':
    case '没有':
    case '未': {
      const ahead = tokens.slice(index + 1, index + 8);
      const end = ahead.find(
        ({ role, spelling }) => spelling === '的' || /^(?:not|break|when)$/.test(role),
      );
      return end?.spelling === '的' || end?.role === 'not' ? { ...token, role: 'without' } : token;
    }
    default:
      return token;
  }
}

function isMerit(word?: Token, next?: Token): boolean {
  const spelling = word?.spelling ?? '';
  if (/^(?:better|faster|easier|safer|simpler|smaller|fewer)$/.test(spelling)) return true;
  return /(?:ity|ness|ency|safety|speed)$/.test(spelling) && (!next || next.role === 'break');
}

/** "…; they slow the build", "… (see the guide)", "…，会阻塞". */
function explains([stop, first, second]: Token[]): boolean {
  if (stop?.role !== 'break' || /[:：]/.test(stop.spelling)) return false;
  return (
    CUE.explaining.has(first?.spelling) &&
    !/^(?:must|should|can|may|not|never)$/.test(second?.spelling ?? '')
  );
}

/** "For uploads, …" */
function isFronted([first]: Token[]): boolean {
  return first?.role === 'where' || first?.spelling === 'with';
}

/** Two negations cancel. */
function isNegative(tokens: Token[]): boolean {
  // What comes before 就 or 则 is the case, and what follows is the rule.
  const start = tokens
    .slice(0, -1)
    .findLastIndex(({ spelling }) => spelling === '就' || spelling === '则');
  // "Leave what has nothing to do with it alone" is one denial.
  if (tokens.at(-1)?.spelling === 'alone' && tokens.some(({ id }) => id === 'leave')) return true;
  const negations = tokens.filter(
    ({ role, spelling }, index) =>
      (index > start && NEGATES.has(role)) ||
      (PARTICLE.has(spelling) &&
        tokens.slice(0, index).some(({ id }) => TAKES_A_PARTICLE.test(id))),
  );
  return negations.length % 2 === 1;
}
