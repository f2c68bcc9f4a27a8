/** Headings that change what the entries under them mean. */

const BAN =
  /^\W*(?:(?:things|what|patterns?|practices) (?:to avoid|not to \w+)|never(?: \w+){0,2}|don['’]?ts?(?: \w+){0,2}|do not(?: \w+){0,2}|avoid|forbidden(?: \w+)?|prohibited(?: \w+)?|banned(?: \w+)?|not allowed|(?:you )?must not|anti-?patterns?)\W*$|^[\W\d]*?(?:禁止|严禁|不要|禁忌|禁用)(?![与和]).{0,6}$|❌/i;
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

/** Under "Never do", "Push to main" is a prohibition. */
export function isBan(heading: string): boolean {
  return BAN.test(heading.slice(0, LENGTH_READ));
}

/** The languages, parts and cases that the heading confines its entries to. */
export function settingsIn(heading: string): string[] {
  // A file's title is often its own name.
  const words = heading.slice(0, LENGTH_READ).replace(/\S+\.mdc?\b/g, '');
  return [SETTING, CODE_NAME].flatMap((pattern) => words.match(pattern) ?? []);
}

/** A row has its table's header as the last of its headings. */
export function isTableHeader(heading = ''): boolean {
  return heading.includes('|');
}

/** What has to go with an entry wherever it is shown without its file, if anything does. */
export function qualifierOf(context: string[]): string | undefined {
  const telling = context.filter(
    (heading) => isBan(heading) || isTableHeader(heading) || settingsIn(heading).length > 0,
  );
  return telling.slice(-2).join(' / ').slice(0, 120) || undefined;
}
