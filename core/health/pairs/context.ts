/** The words whose role depends on what stands around them. */
import { isNegative } from './clauses.ts';
import { productOf } from './lexicon.ts';
import { leadsToARule } from './premises.ts';
import type { Term, Token } from './terms.ts';
import { CUE } from './words/cues.ts';

export function inContext(token: Term, index: number, tokens: Token[]): Term {
  if (index < 3 && isReport(tokens, index)) return { ...token, role: 'filler' };
  // Beside "log level", "debug" and "error" are its options.
  const level =
    CUE.logLevel.has(token.spelling) && tokens.some(namesALevel) && productOf(token.spelling);
  if (level) return { ...token, ...level };
  if (token.role === 'word' && token.spelling !== '未') return token;
  if (describes(token, index, tokens)) return { ...token, id: 'non', role: 'everyday' };
  switch (token.spelling) {
    case 'and':
    case '并':
    case '并且':
    case '且':
      return joinsTwoRules(tokens, index) ? { ...token, role: 'break' } : token;
    case 'with':
      return partsTwoAmounts(tokens, index) ? { ...token, role: 'break' } : token;
    // "Has to stay small" gives the rule, where "to stay small" alone gives its aim.
    case 'to':
      return token.role === 'purpose' && CUE.obliging.has(tokens[index - 1]?.spelling)
        ? { ...token, id: token.id.slice('to_'.length), role: 'light' }
        : token;
    // "With no ticket" is "without a ticket".
    case 'no':
      return tokens[index - 1]?.spelling === 'with' ? { ...token, role: 'without' } : token;
    // "Off the main thread" is not on it.
    case 'off':
      return tokens[index + 1]?.spelling === 'the' &&
        tokens.slice(0, index).some(({ id }) => /^(?:run|work|happen|done|move)$/.test(id))
        ? { ...token, role: 'instead' }
        : token;
    // "Zero warnings" denies, and "default to zero" gives a value.
    case 'zero':
    case 'none':
      return (tokens[index + 1]?.role ?? 'break') === 'break'
        ? { ...token, role: 'option' }
        : token;
    // "Think about it" makes no estimate.
    case 'about':
      return tokens[index + 1]?.amount ? token : { ...token, role: 'filler' };
    // "Never A until B" is "never A without B".
    case 'until': {
      const [clause] = partsAround(tokens, index);
      return isNegative(clause) && clause.some(({ role }) => role === 'not' || role === 'denial')
        ? { ...token, role: 'without' }
        : token;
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
      if (leadsToARule(tokens, index)) return { ...token, id: 'therefore' };
      return index > 1 ? { ...token, role: 'purpose' } : token;
    // "Free of emoji" is "without emoji".
    case 'free':
      return tokens[index + 1]?.spelling === 'of' ? { ...token, role: 'without' } : token;
    case 'as':
      return tokens[index - 1]?.spelling === ',' &&
        /^(?:the|we|they|that)$/.test(tokens[index + 1]?.spelling ?? '')
        ? { ...token, role: 'because' }
        : token;
    // "For clarity" is a purpose, where "for uploads" is a case.
    case 'for':
      return isMerit(tokens[index + 1], tokens[index + 2]) ||
        tokens
          .slice(index + 1, index + 7)
          .some(({ spelling }) => /^(?:sake|reasons)$/.test(spelling))
        ? { ...token, role: 'purpose' }
        : token;
    // "…, or the build fails" gives a reason.
    case 'or':
      return tokens
        .slice(index + 2, index + 5)
        .some(({ spelling }) => CUE.resulting.has(spelling)) &&
        partsAround(tokens, index)[0].every(({ role }) => role !== 'when')
        ? { ...token, role: 'because' }
        : token;
    // The "get" of "kubectl get" is a command.
    case 'get':
      return tokens[index - 1]?.role === 'word' && !tokens[index - 1]?.spelling.endsWith('s')
        ? { ...token, id: 'fetch', role: 'action' }
        : token;
    // Python's keyword makes no exception.
    case 'except':
      return /^(?:bare|an|empty|broad|blanket)$/.test(tokens[index - 1]?.spelling ?? '')
        ? { ...token, role: 'word' }
        : token;
    // "The main database" is no branch.
    case 'main':
      return token.role === 'option' &&
        !token.isCode &&
        /^(?:thing|everyday)$/.test(tokens[index + 1]?.role ?? '') &&
        tokens[index + 1]?.id !== 'branch' &&
        CUE.article.has(tokens[index - 1]?.spelling)
        ? { ...token, id: 'primary', role: 'everyday', families: [] }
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
      // 30 天没登录 tells what is counted.
      if (tokens.slice(Math.max(0, index - 2), index).some(({ amount }) => amount))
        return { ...token, id: '未', role: 'everyday' };
      const ahead = tokens.slice(index + 1, index + 8);
      const end = ahead.find(
        ({ role, spelling }) =>
          /^[的也]$|^也可以$/.test(spelling) || /^(?:not|break|when|before)$/.test(role),
      );
      if (end?.role === 'before') return { ...token, id: '未', role: 'everyday' };
      if (end?.spelling.startsWith('也')) return { ...token, role: 'without' };
      return end?.spelling === '的' || end?.role === 'not' ? { ...token, role: 'without' } : token;
    }
    default:
      return token;
  }
}

/** "The user prefers …" and 用户希望 tell who asked for the rule. */
function isReport(tokens: Token[], index: number): boolean {
  const speaker = tokens[0]?.spelling === 'the' ? 1 : 0;
  return (
    (index === speaker || index === speaker + 1) &&
    CUE.speaker.has(tokens[speaker]?.spelling) &&
    CUE.reporting.has(tokens[speaker + 1]?.spelling) &&
    tokens[index]?.role !== 'not'
  );
}

/** A negation that forbids nothing: "visitors who aren't signed in", "rows without an id are …", "it was not run". */
function describes({ role, spelling }: Token, index: number, tokens: Token[]): boolean {
  const isNoun = (token?: Token): boolean => /^(?:word|thing|scope)$/.test(token?.role ?? '');
  if (spelling === 'without')
    return (
      index > 0 &&
      index < 3 &&
      tokens
        .slice(0, index)
        .every((each) => isNoun(each) || /^(?:one|an?|any)$/.test(each.spelling)) &&
      tokens.length > index + 4
    );
  if (role !== 'not') return false;
  const previous = tokens[index - 1]?.spelling ?? '';
  const at = CUE.copula.has(previous) ? index - 2 : index - 1;
  return (
    /^(?:was|were)$/.test(previous) ||
    // "Check no job is running" tells what to look for, and "so none asks" what follows.
    (spelling === 'no' && /^(?:verify|check|confirm)$/.test(previous)) ||
    (spelling === 'none' && previous === 'so') ||
    (/^(?:who|that)$/.test(tokens[at]?.spelling ?? '') && isNoun(tokens[at - 1]))
  );
}

function namesALevel({ id }: Token): boolean {
  return id === 'log_level' || id === 'level' || id === '级别';
}

/** Its clause as far as it, and the next few words. */
function partsAround(tokens: Token[], index: number): [Token[], Token[]] {
  const start = tokens.slice(0, index).findLastIndex(({ role }) => role === 'break') + 1;
  return [tokens.slice(start, index), tokens.slice(index + 1, index + 7)];
}

/** "Kept for 30 days and rotated nightly" settles two things. A ban goes on past its "and". */
function joinsTwoRules(tokens: Token[], index: number): boolean {
  const [first, [next, ...rest]] = partsAround(tokens, index);
  if (!next || rest.length === 0 || first.length < 3 || first.at(-1)?.role === 'action')
    return false;
  if (first.some(({ role }) => /^(?:not|denial|instead|without|when)$/.test(role))) return false;
  const isVerb = /^(?:action|light)$/.test(next.role) || CUE.finite.has(next.spelling);
  return (isVerb && !next.spelling.endsWith('ing')) || partsTwoAmounts(tokens, index);
}

function partsTwoAmounts(tokens: Token[], index: number): boolean {
  return partsAround(tokens, index).every(
    (part) =>
      part.some(({ amount }) => amount) && !part.some(({ spelling }) => spelling === 'between'),
  );
}

function isMerit(word?: Token, next?: Token): boolean {
  const spelling = word?.spelling ?? '';
  if (/^(?:better|faster|easier|safer|simpler|smaller|fewer)$/.test(spelling)) return true;
  return /(?:ity|ness|ency|safety|speed)$/.test(spelling) && (!next || next.role === 'break');
}
