/** Finds the pairs of statements that are about one thing, in time that grows with their number. */
import type { Span } from '../../shared/session-views.ts';
import { GROUP_OF } from '../text/difference/alternatives.ts';
import { linesOf, sentencesIn } from '../text/sentences.ts';
import { isNumber, meaningTerms } from '../text/terms.ts';
import { isRetired } from './claims.ts';
import type { Claim } from './detection.ts';

export interface Statement {
  claim: Claim;
  span: Span;
  text: string;
  /** What it is about, numbers aside. */
  subject: Set<string>;
}

/** Words that a rule can have or lack without being about anything else. */
const NEUTRAL = new Set(
  meaningTerms(
    `set keep prefer default value required require mandatory allow allowed permitted forbidden prohibited avoid
     only exactly currently project repository codebase code new remember note important ensure rule team
     listen run runs limit times dependency dependencies package packages manager manage`,
  ),
);
const HAN = /[\u4e00-\u9fff]+/g;
const NEUTRAL_HAN =
  /项目|统一|一律|必须|务必|应该|应当|需要|使用|采用|设置|设为|设定|默认|禁止|严禁|允许|可以|不要|不得|不能|始终|总是|永远|所有|全部|时间|[两二三四五六七八九十的了吗呢吧请我们你这那是把被就都也还和与或在要用为不来里中时作]/g;
const REASON = /[,;]? (?:because|since|so that|otherwise) |[，；]?(?:因为|否则|以免)/i;
const CHOICE = '~';
const SENTENCES = 12;
const LONGEST = 40;
/** How many earlier statements with a term are tried. Only lists made from a template have more. */
const TRIED = 25;

export function subjectOf(text: string): Set<string> {
  const terms = meaningTerms(text.replace(HAN, ' ')).filter(
    (term) => !NEUTRAL.has(term) && !isNumber(term),
  );
  // Pairs of characters would change with the order of the words.
  const characters = (text.match(HAN) ?? []).join('').replace(NEUTRAL_HAN, '');
  return new Set([...terms, ...Array.from(characters)]);
}

/** Chinese takes about two characters to say what a word does. */
export function sizeOf(subject: Iterable<string>): number {
  let size = 0;
  for (const term of subject)
    if (!term.startsWith(CHOICE)) size += term.length === 1 && term > '\u3000' ? 0.5 : 1;
  return size;
}

export function isComparable(claim: Claim): boolean {
  return claim.type !== 'handoff' && claim.type !== 'task' && !isRetired(claim);
}

export function sentencesOf(claim: Claim): Statement[] {
  const { text: whole = '' } = claim.fields;
  return linesOf(whole)
    .flatMap(({ span, isCode, isHeading }) => (isCode || isHeading ? [] : sentencesIn(whole, span)))
    .slice(0, SENTENCES)
    .map(([start, end]) => {
      const reason = whole.slice(start, end).search(REASON);
      return statementOf(claim, [start, reason > 0 ? start + reason : end]);
    });
}

export function statementOf(claim: Claim, span: Span): Statement {
  const text = claim.text.slice(...span);
  const subject = subjectOf(text);
  // "Use pnpm" and "use yarn" share nothing but what they are a choice of.
  for (const term of subject.size <= 2 ? [...subject] : [])
    if (GROUP_OF.has(term)) subject.add(`${CHOICE}${GROUP_OF.get(term)}`);
  return { claim, span, text, subject };
}

/**
 * Each pair with the earlier statement first. Two sets that share most of their terms have one of
 * their rarest in common, so only those are indexed.
 */
export function* pairsAmong(
  statements: Statement[],
  share: number,
): Generator<[Statement, Statement]> {
  const counts = new Map<string, number>();
  for (const { subject } of statements)
    for (const term of subject) counts.set(term, (counts.get(term) ?? 0) + 1);
  const byRarity = (a: string, b: string): number =>
    (counts.get(a) ?? 0) - (counts.get(b) ?? 0) || (a < b ? -1 : 1);
  const earlier = new Map<string, Statement[]>();

  for (const statement of statements) {
    const { subject } = statement;
    const spare = Math.min(LONGEST, Math.max(1, Math.floor(subject.size * (1 - share))));
    const candidates = new Set<Statement>();
    for (const term of [...subject].sort(byRarity).slice(0, spare + 1)) {
      const key = `${reachOf(statement.claim)}\n${term}`;
      const list = earlier.get(key) ?? [];
      earlier.set(key, list);
      for (const other of list.slice(-TRIED)) candidates.add(other);
      list.push(statement);
    }
    for (const other of candidates) {
      const most = Math.max(subject.size, other.subject.size);
      const shared = subject.intersection(other.subject).size;
      if (other.claim !== statement.claim && shared >= Math.min(most - 1, most * share))
        yield [other, statement];
    }
  }
}

/** Rules for different folders have nothing to do with each other. */
function reachOf({ place }: Claim): string {
  return place?.file.reach ?? '';
}

const SETTING = new RegExp(
  String.raw`\b(?:front-?end|back-?end|client|server|web|mobile|ios|android|desktop|cli|prod(?:uction)?|staging|dev|local|ci|` +
    String.raw`python|go(?:lang)?|rust|java|kotlin|swift|ruby|php|typescript|javascript|css|sql|yaml|json|markdown|shell|bash|` +
    String.raw`windows|macos|linux|legacy|v\d+|unit|integration|e2e|before|after|good|bad|wrong|correct|incorrect|examples?|do|don't|` +
    String.raw`(?:option|step|phase|case|scenario) \w+)\b|\x60[^\x60]+\x60|\w+[/_.]\w[\w/.]*|\w+/|[❌✅]|前端|后端|客户端|服务端|生产环境|测试环境|开发环境|示例|错误|正确`,
  'gi',
);
const GENERAL_HEADING =
  /^(?:[\w ]*\b(?:rules|conventions|guidelines|instructions|preferences|notes|memory|general|misc\w*|other|reminders|decisions|overview)|.*(?:规则|约定|规范|备注|其他|注意事项|笔记))$/i;

/** Under "Python" and under "Go", two sentences that look alike speak of different things. */
export function areSetApart(a: Statement, b: Statement): boolean {
  const ownHeadings = (one: Statement, other: Statement): string[] =>
    one.claim.context.filter((heading) => !other.claim.context.includes(heading));
  const settingsOf = (one: Statement, other: Statement): string[] => {
    const theirs = [other.text, ...other.claim.context].join('\n').toLowerCase();
    // A file's title is often its own name.
    const headings = ownHeadings(one, other)
      .join('\n')
      .replace(/\S+\.mdc?\b/g, '');
    return (headings.toLowerCase().match(SETTING) ?? []).filter((word) => !theirs.includes(word));
  };
  if (settingsOf(a, b).length + settingsOf(b, a).length > 0) return true;
  if (a.claim.name !== undefined && b.claim.name !== undefined && a.claim.name !== b.claim.name)
    return sizeOf(a.subject.intersection(b.subject)) < 3;

  // A few words, such as "Port: 8080", take their meaning from the heading.
  const [own, other] = [ownHeadings(a, b).at(-1), ownHeadings(b, a).at(-1)];
  const isParallel =
    a.claim.place?.file === b.claim.place?.file &&
    [own, other].every((heading) => heading !== undefined && !GENERAL_HEADING.test(heading));
  const isLabelled = [a, b].every(({ text }) => /^[^:：\n]{1,30}[:：]/.test(text));
  return isParallel && (isLabelled || sizeOf(a.subject.intersection(b.subject)) < 2);
}
