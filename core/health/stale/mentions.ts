/** The paths, scripts and symbols that a memory takes to exist. */
import type { Span } from '../../../shared/session-views.ts';
import { linesOf, sentencesIn, unwrapped } from '../../text/sentences.ts';
import { checkedPartOf, isRetired } from '../claims.ts';
import type { Claim } from '../detection.ts';

export interface Mention {
  kind: 'path' | 'script' | 'symbol';
  name: string;
  /** For a script, what runs it. */
  runner?: 'package' | 'make' | 'just';
  /** The folder or package that its command names. */
  workspace?: string;
  mayBeNoName?: true;
  claim: Claim;
  span: Span;
}

const PATH =
  /(?<![\w./~@$*{}<>%\\:[\]-])(?:\.{1,2}\/)?(?:(?:[\w.@-]+\/)+(?:[\w.@-]*\w)?|\.?[\w-]+(?:\.[\w-]+)*\.[a-z]\w{0,7}|\.[a-z]\w*(?:rc|ignore))(?![\w/*{<$([-]|\.[\w.*{<])/g;
/** With letters of any script, which is safe only where a code span or a link is all path. */
const WHOLE_PATH = /(?:`|\]\()((?:[^\s`/*{}<>$~:()[\]|=,]+\/)+[^\s`/*{}<>$:()[\]|=,#]*)[`)#]/g;
/** A route such as `app/[slug]/page.tsx`, or a name with spaces or in another script. Only git can tell it from a pattern or prose. */
const ODD_PATH =
  /(?<=`)[\w.@-]+\/(?=[^`]*[[($+ ])[^`*{}<>:|=,]+\.\w+(?=`)|(?<![\w./`(-])(?:[\w.-]+\/)+[\w-]*\p{Lo}[\p{L}\w-]{0,40}\.[a-z]+/gu;
export const WORKSPACE =
  /(?:--(?:filter|workspace|prefix|cwd|dir)[= ]|-[FwC] |workspace )([\w@./-]+)/;
const SCRIPT = new RegExp(
  String.raw`\b(?:(?:npm|bun|pnpm|yarn)(?: ${WORKSPACE.source})? run(?: ${WORKSPACE.source}| -\S+)*|(?<bare>pnpm|yarn)(?: ${WORKSPACE.source})?|(?<tool>make|just)) ` +
    String.raw`(?<name>[a-z][\w:-]*\w)(?![\w:*<{=/-]|\.\w)`,
  'g',
);
const SYMBOL = /`(?:\w+(?:\.|::))?([A-Za-z_]\w{3,})(\(\w*\))?`/g;
/** Outside backticks, only a call or a name with an underscore is surely code. */
const BARE_SYMBOL = /(?<![\w`./-])([A-Za-z]\w{3,}(?=\(\))|[A-Za-z]+_\w{2,}(?![\w`./-]\w|[\w`]))/g;
const LEADS_ELSEWHERE = /\bcd |\.\.\/| -[wFC] |--(?:workspace|filter|prefix|cwd|dir)\b|\broot\b/;
const LOOKS_LIKE_CODE = /[a-z][A-Z]|[A-Za-z\d]_[A-Za-z]/;
/** The sentence is not saying that the thing is there now. */
const HYPOTHETICAL =
  /\b(?:e\.g|for example|example:|such as|like(?= `)|no longer|(?:was|were|been) (?:removed|deleted|renamed|replaced|moved|gone)|(?:is|are) (?:(?:removed|deleted)(?! by)|renamed|replaced|moved|gone)|(?:removed|deleted|renamed|replaced|moved|migrated) (?:from |the |`|in )|used to|formerly|previously|deprecated|the old|if (?:\S+ ){1,4}(?:exists?|is present)|if present|planned|will be)|例如|比如|示例|已(?:经|被)?(?:删|移除|废弃|改名|重命名|迁移)|不再|原来的|旧的|如果存在/i;
/** What follows, as far as its clause goes, is to be made or to be left alone. */
const NOT_THERE =
  /(?:\b(?:(?:never|not|avoid)|\w+n't) (?:\w+ )?(?:creat|add|mak|introduc|reintroduc|use|using|call|import)|\b(?:create|instead of|rather than|not(?! (?:edit|modify|touch|change|bypass|skip|delete|remove|rename|move)\b)) |(?:不要|禁止|不得|别|勿)再?(?:创建|新建|添加|使用|用|引入|调用)|新建|而不是)(?:(?!\b(?:use|see|but)\b)[^;；，—])*$/i;
/** What it gives as an example ends with it. */
const EXAMPLE_ASIDE = /[(（](?:e\.g|for example|such as|like\b|例如|比如)[^()（）]{0,200}[)）]/gi;
const EXAMPLE_HEADING =
  /\b(?:examples?|bad|wrong|anti-?patterns?|do not use|don'?ts?|planned|roadmap)\b|示例|反例|禁用/i;

export function mentionsIn(claim: Claim): Mention[] {
  const { context, place } = claim;
  const text = checkedPartOf(claim);
  // A dated line tells what was so on its day.
  const isPast = isRetired(claim) || place?.entry.stamp !== undefined;
  if (isPast || !/[`/._]\w|\(\)|[/`][^ -~]|\b(?:run|pnpm|yarn|make) /.test(text)) return [];
  if (context.slice(-2).some((heading) => EXAMPLE_HEADING.test(heading))) return [];

  const prose = unwrapped(text);
  return linesOf(prose).flatMap(({ span: line, isCode }) =>
    (isCode ? [line] : sentencesIn(prose, line)).flatMap(([start, end]) => {
      const sentence = text
        .slice(start, end)
        .replace(/\b\w+:\/\/\S+|\bwww\.\S+/g, blanked)
        .replace(EXAMPLE_ASIDE, blanked);
      const found = namesIn(sentence, isCode);
      if (found.length === 0 || HYPOTHETICAL.test(sentence)) return [];
      const meant = found.filter(({ at }) => !NOT_THERE.test(sentence.slice(0, at)));
      return meant.map(({ at, ...mention }): Mention => {
        return { ...mention, claim, span: [start + at, start + at + mention.name.length] };
      });
    }),
  );
}

function blanked(text: string): string {
  return ' '.repeat(text.length);
}

type Named = Pick<Mention, 'kind' | 'name' | 'runner' | 'workspace' | 'mayBeNoName'> & {
  at: number;
};

/** Of the command that starts there. */
function workspaceAt(sentence: string, at: number): string | undefined {
  const [command = ''] = sentence.slice(at).split(/[`&;|,]| -- /);
  const folder = /\bcd ([\w./-]+) *(?:&&|;) *$/.exec(sentence.slice(0, at))?.[1];
  const [named, another] = command.matchAll(new RegExp(WORKSPACE, 'g'));
  return another ? undefined : (named?.[1] ?? folder)?.replace(/^\.\/|\/$/g, '');
}

function namesIn(sentence: string, isCode: boolean): Named[] {
  const isInCode = (at: number): boolean =>
    isCode || sentence.slice(0, at).split('`').length % 2 === 0;
  const isRun = (at: number): boolean =>
    isInCode(at) || /(?:\brun|\bwith|运行|执行|用) ?$/i.test(sentence.slice(0, at));
  const whole = Array.from(sentence.matchAll(WHOLE_PATH), ([, name = '']) => name)
    .filter((name) => /[^ -~]/.test(name))
    .map((name): Named => ({ kind: 'path', name, at: sentence.indexOf(name) }));
  const odd = [...sentence.matchAll(ODD_PATH)]
    .filter(({ index }) => !whole.some(({ at }) => at === index))
    .map(({ 0: name, index: at }): Named => ({ kind: 'path', name, at, mayBeNoName: true }));
  const paths = Array.from(sentence.matchAll(PATH), ({ 0: name, index: at }): Named => {
    return { kind: 'path', name, at };
  }).filter(
    ({ name, at }) =>
      !whole.some((other) => other.at <= at && at < other.at + other.name.length) &&
      // In code, `a.b` is more often a property, and an import's path is from a file that is not named.
      !(isCode && (!name.includes('/') || /\b(?:import|require|from)\b/.test(sentence))),
  );
  const scripts = [...sentence.matchAll(SCRIPT)]
    .filter(({ groups, index }) => !(groups?.bare ?? groups?.tool) || isRun(index))
    .map(({ 0: command, index, groups: { name = '', tool } = {} }): Named => {
      const runner = (tool as Mention['runner']) ?? 'package';
      const at = index + command.length - name.length;
      return { kind: 'script', name, runner, workspace: workspaceAt(sentence, index), at };
    });
  const symbols = [...sentence.matchAll(SYMBOL)]
    .filter(
      ([, name = '', call]) =>
        call !== undefined || LOOKS_LIKE_CODE.test(name) || /^[A-Z][a-z]{4}/.test(name),
    )
    .map(({ 0: code, 1: name = '', index }): Named => {
      return { kind: 'symbol', name, at: index + code.lastIndexOf(name) };
    });
  const bare = [...sentence.matchAll(BARE_SYMBOL)]
    .filter(({ index }) => !isInCode(index))
    .map(({ 0: name, index: at }): Named => ({ kind: 'symbol', name, at }));
  return [...whole, ...odd, ...paths, ...scripts, ...symbols, ...bare];
}

const PLACEHOLDER = /\b(?:path\/to|foo|bar|baz|example|your|my[-_A-Z]|xxx|some[-_A-Z]|name)/i;
const ELSEWHERE =
  /\b(?:repo(?:sitory)?|upstream|plan\w*|will|add\w*|new|next|put|move|write|should|would|could|todo|generat\w+)\b|生成|仓库|计划|将|新增|添加/i;

/** With no history of the name, only a plain statement about this repository makes it a fault. */
export function isPlainClaim({ name, claim, mayBeNoName }: Mention): boolean {
  if (mayBeNoName) return false;
  return !PLACEHOLDER.test(name) && !ELSEWHERE.test(checkedPartOf(claim).replace(/`[^`]*`/g, ''));
}

/** The subfolder that the mention's file speaks for, unless its words lead elsewhere. */
export function packageOf({ claim: { place, text } }: Mention): string | undefined {
  const { reach = '', path = '' } = place?.file ?? {};
  return path.startsWith(`${reach}/`) && reach !== '' && !LEADS_ELSEWHERE.test(text)
    ? reach
    : undefined;
}

/** Whether its words have the name of a folder on the way to one of the files, which its own file is not in. */
export function namesPackageOf(
  { claim: { place, text }, name }: Mention,
  paths: string[],
): boolean {
  const words = new Set(
    text
      .replaceAll(name, ' ')
      .toLowerCase()
      .match(/[\w-]+/g),
  );
  const own = place?.file.path.split('/') ?? [];
  const isNamed = (folder: string): boolean =>
    !own.includes(folder) && words.has(folder.toLowerCase());
  return paths.some((path) => path.split('/').slice(0, -1).some(isNamed));
}
