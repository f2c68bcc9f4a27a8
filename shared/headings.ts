/** Headings that change what the entries under them mean. */

const BAN =
  /^\W*(?:\w+(?: \w+)? (?:to avoid|not to \w+)|never(?: \w+){0,2}|don['’]?ts?(?: \w+){0,2}|do not(?: \w+){0,2}|avoid|forbidden(?: \w+)?|prohibited(?: \w+)?|banned(?: \w+)?|(?:blocked|denied) \w+|denied|disallowed(?: \w+)?|off[- ]limits|(?:stay|keep) (?:away from|out of)|verboten|interdit\w{0,2}|proh?ibid[oa]s?|not allowed|(?:you )?must not|anti-?patterns?)\W*$|^[\W\d]*?(?:禁止|严禁|不要|禁忌|禁用)(?![与和]).{0,6}$|❌/i;
const NEGATED_LEAD_IN =
  /(?:^\W*(?:(?:you|we|please) )?(?:never|do not|don['’]t|must not|should not|avoid)\b|\b(?:never|must not|not allowed|forbidden|prohibited|banned)\b|禁止|严禁|不要|不得).*[:：]$/i;
/** What stands under these is not to be done, or not just so. */
const CAUTION =
  /^\W*(?:(?:common )?mistakes|(?:deprecated|discouraged|restricted|obsolete)(?: \w+)?|out[- ]of[- ]scope|non-?goals?|unsupported|ask (?:first|before.*)|(?:needs?|requires?) (?:approval|confirmation))\W*$/i;
/** What stands under these holds only in some case. */
const CONDITION =
  /^\W*(?:if|when(?:ever)?|while|during|unless|only|on|in|inside|for)\s|\b(?:only|bad \w+)\W*$|^\W*(?:仅|只|如果)/i;
/** One short sentence about what comes next. */
const POINTS_AHEAD =
  /^(?=[^.!\n]{1,100}[.!。]?$).*(?:\b(?:these|the following|below)\b|\b(?:from|of|to)$|以下|下列|这些)/i;
const DENIAL =
  /\b(?:only|except|unless|without|not|no|cannot|\w+n['’]t|dislikes?|hates?|allerg\w+)\b(?!-)|不能|不喜欢/i;
/** These sound like a ban or a condition, and only lead on to what is meant as it stands. */
const TURN_OF_PHRASE =
  /^\W*(?:(?:do not|don['’]t|never) forget|(?:for|in) (?:context|example|instance|reference|summary|short|brief|general|addition|particular|other words|the record|your \w+)|if it helps|on (?:second thoughts?|another note))\b/i;
const RULES =
  'rules|conventions|guidelines|instructions|preferences|notes|memory|memories|规则|约定|规范';
const ANYTHING = 'general|overview|备注|笔记';
const ODDS_AND_ENDS = 'misc\\w*|other|reminders|其他|注意事项';
const SAYS_NOTHING = new RegExp(
  String.raw`^\S+\.mdc?$|^(?:(?:project|general|other|my|user) )?(?:${RULES}|${ANYTHING})$`,
  'i',
);
const OF_RULES = new RegExp(String.raw`^(?:[\w ]*\b)?(?:${RULES}|decisions)$`, 'i');
const OF_NO_SUBJECT = new RegExp(
  String.raw`^(?:[\w ]*\b|.*(?=\W))(?:${RULES}|${ANYTHING}|${ODDS_AND_ENDS}|decisions)$`,
  'i',
);
const SETTING = new RegExp(
  String.raw`\b(?:front-?end|back-?end|client|server|web|mobile|ios|android|desktop|cli|prod(?:uction)?|staging|dev|local|ci|` +
    String.raw`python|go(?:lang)?|rust|java|kotlin|swift|ruby|php|typescript|javascript|css|sql|yaml|json|markdown|shell|bash|` +
    String.raw`windows|macos|linux|legacy|v\d+|unit|integration|e2e|before|after|good|bad|wrong|correct|incorrect|examples?|` +
    String.raw`(?:option|step|phase|case|scenario) \w+)\b|\x60[^\x60]+\x60|\w+[/_.]\w[\w/.]*|\w+/|` +
    '前端|后端|客户端|服务端|生产环境|测试环境|开发环境|示例|错误|正确',
  'gi',
);
const CODE_NAME = /\b[a-z]+[A-Z]\w+|\w+\(/g;
/** The patterns take time with the square of a word's length, and a title is shorter than this. */
const LENGTH_READ = 300;

function fits(heading: string, ...patterns: RegExp[]): boolean {
  const words = heading.slice(0, LENGTH_READ).replace(TURN_OF_PHRASE, '');
  return patterns.some((pattern) => pattern.test(words));
}

/** Under "Never do", "Push to main" is a prohibition. */
export function isBan(heading: string): boolean {
  return fits(heading, BAN);
}

/** A ban, a caution, or a line with a negation that introduces a list: "Never do any of these:". */
export function isNegative(heading: string): boolean {
  return fits(heading, BAN, CAUTION) || fits(clauseOfList(heading), NEGATED_LEAD_IN);
}

/** In "Never deploy on Fridays. To deploy, run these steps:", only the second part is about the list. */
function clauseOfList(heading: string): string {
  const last =
    heading
      .slice(0, LENGTH_READ)
      .split(/[.!] (?=[A-Z])|, (?:so|but|instead) /)
      .at(-1) ?? '';
  return /^(?:to [^,]+, )?(?:follow|run|use|do|take) (?:these|the following)\b/i.test(last)
    ? last
    : heading;
}

/** "Coding conventions": any rule is at home under it. */
export function takesAnyRule(heading: string): boolean {
  return OF_RULES.test(heading) && qualifierOf([heading]) === undefined;
}

/** "Miscellaneous" does not say what its entries are about. */
export function namesNoSubject(heading: string): boolean {
  return OF_NO_SUBJECT.test(heading);
}

/** "On staging:" or "Release managers only". */
export function isCondition(heading: string): boolean {
  return fits(heading, CONDITION);
}

/** "Never do these" or "On staging" above a list, with the colon that it lacks. Nothing for other text. */
export function unmarkedLabel(text: string): string | undefined {
  if (!(isShortTitle(text) && isCondition(text)) && !POINTS_AHEAD.test(text)) return undefined;
  const label = asLabel(text);
  return isNegative(label) || isCondition(label) ? label : undefined;
}

export function asLabel(text: string): string {
  return `${text.replaceAll('**', '').replace(/[.!。]$/, '')}:`;
}

/** The same words say the opposite under the one and the other. */
export function areOpposed(one: string[], other: string[]): boolean {
  return one.some(isNegative) !== other.some(isNegative);
}

/** The same words are two statements: they are opposed, or one is for "Backend" and the other for "Frontend". */
export function meanOtherwise(one: string[], other: string[]): boolean {
  const [own, theirs] = [ownSettings(one, other), ownSettings(other, one)];
  return areOpposed(one, other) || (own.size > 0 && theirs.size > 0 && own.isDisjointFrom(theirs));
}

function ownSettings(context: string[], other: string[]): Set<string> {
  const settings = context.filter((heading) => !other.includes(heading)).flatMap(settingsIn);
  return new Set(settings.map((word) => word.toLowerCase()));
}

/** The languages, parts and cases that the heading confines its entries to. */
export function settingsIn(heading: string): string[] {
  // A file's title is often its own name.
  const words = heading.slice(0, LENGTH_READ).replace(/\S+\.mdc?\b/g, '');
  return [SETTING, CODE_NAME].flatMap((pattern) => words.match(pattern) ?? []);
}

/** "Examples:" is a heading in all but markup. "Never use these:" is a rule. */
export function isBareLabel(text: string): boolean {
  const bold = /^\*\*([^*]+)\*\*[:：]?$/.exec(text)?.[1];
  return wordCount(text) < 3 || (bold !== undefined && isShortTitle(bold));
}

export function isShortTitle(words: string): boolean {
  return wordCount(words) < 6 && !/[.!。]$/.test(words);
}

function wordCount(text: string): number {
  return text.split(/\s+/).length + (text.match(/[\u3040-\u9fff]/g)?.length ?? 0) / 3;
}

/** A row has its table's header as the last of its headings. */
export function isTableHeader(heading = ''): boolean {
  return heading.includes('|');
}

/** What stands under it would mean something else without it. */
export function isTelling(heading: string): boolean {
  return (
    isNegative(heading) ||
    fits(heading, CONDITION, DENIAL) ||
    isTableHeader(heading) ||
    settingsIn(heading).length > 0
  );
}

/** What has to go with an entry wherever it is shown without its file, if anything does. */
export function qualifierOf(context: string[]): string | undefined {
  // Compiling the other patterns takes a hook a millisecond.
  const telling = context.filter((heading) => !SAYS_NOTHING.test(heading) && isTelling(heading));
  return telling.slice(-2).join(' / ').slice(0, 120) || undefined;
}

/** For an agent, which gets the nearest heading too: no list of words has all that could change a meaning. */
export function headingFor(context: string[]): string | undefined {
  const [qualifier, nearest] = [qualifierOf(context), context.at(-1)];
  if (!nearest || SAYS_NOTHING.test(nearest) || qualifierOf([nearest]) !== undefined)
    return qualifier;
  return [qualifier, nearest.slice(0, 60)].filter(Boolean).join(' / ') || undefined;
}
