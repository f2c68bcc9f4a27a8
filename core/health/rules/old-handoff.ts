/** Notes for the next session that nobody took away when the task ended. */
import { statSync } from 'node:fs';
import { excerpt, plural } from '../../../shared/text.ts';
import { DAY_MS } from '../../../shared/time.ts';
import { isOutside } from '../../files/records.ts';
import { gitIn, gitText, readBlobs } from '../../git/run.ts';
import { fileNameOf } from '../../text/paths.ts';
import type { Claim, Detection, Examination, ExaminedFile } from '../detection.ts';
import { quoted, spotOf } from '../evidence.ts';

const HANDOFF_DAYS = 14;
/** A section of a standing file may be kept up by hand, so it gets longer. */
const SECTION_DAYS = 30;
/** Each costs two runs of git. */
const MOST_GROUPS = 50;
const SHORT_TERM =
  /\b(?:hand-?(?:off|over)|current (?:task|work|focus|session|sprint)|work in progress|wip|in progress|session notes|where (?:we|i) left off|temporary notes|next (?:steps|session))\b|交接|下一步|待办|当前任务|当前进度|进行中|临时笔记|下次会话|上次做到|做到哪/i;
/** One entry that is a note on the moment, under whatever heading. It counts only with a date. */
const PASSING =
  /\b(?:wip|temp|temporar(?:y|ily)|for now|this week|uncommitted|not committed|next session|work in progress|tomorrow|left off|half(?:way|-done)|not (?:done|finished) yet|still working on|pick(?:ing)? (?:it |this )?up)\b|临时|暂时|本周|正在|下一步|明天|还没(?:[做改写]完|提交)|做到一半/i;
/** These need no date. */
const IN_PROGRESS =
  /^\W*(?:[\d年月日/.-]+\W*)?(?:(?:wip|hand-?off|in progress|status as of|current (?:status|task|progress)|todo for (?:the )?next session|next session|temp(?:orary)?(?: note)?)\b[^:：]{0,30}|(?:当前(?:进度|任务|状态)|进行中|临时(?:记录|备注)?|交接(?:记录)?)[^:：]{0,15})[:：]|\b(?:I|we)\b.*\b(?:tomorrow|tonight|left off)\b|明天(?:继续|接着)|下次会话/i;
/** A standing rule that was written among the notes. */
const LASTING = /\b(?:never|always)\b|禁止|严禁|永远|一律|始终/i;
/** Any handoff has some of these for its task. Under a heading in a standing file, they may well be meant to last. */
const BINDING = /\b(?:must|do not|don['’]t)\b|不得|不要|不能|不许|必须|务必/i;
const DATE = /\b(20\d\d)[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)/g;

export async function oldHandoff(examination: Examination): Promise<Detection[]> {
  const groups = Map.groupBy(examination.claims.filter(isShortTerm), (claim) => {
    const heading = claim.type === 'handoff' ? '' : (headingOf(claim) ?? claim.memory);
    return claim.place ? `${claim.place.file.path}\n${heading}` : claim.memory;
  });
  if (groups.size > MOST_GROUPS)
    examination.skip('old-handoff', `Only ${MOST_GROUPS} of ${groups.size} handoffs were checked.`);
  const found = await Promise.all(
    [...groups.values()]
      .slice(0, MOST_GROUPS)
      .map((claims) => detect(examination, claims as [Claim, ...Claim[]])),
  );
  return found.flat();
}

function memoriesOf(claims: Claim[]): string[] {
  return [...new Set(claims.map(({ memory }) => memory))];
}

function headingOf({ context }: Claim): string | undefined {
  return context.find((heading) => SHORT_TERM.test(heading) && heading.length < 60);
}

function isShortTerm(claim: Claim): boolean {
  const { type, text } = claim;
  const isPassing =
    text.length < 400 && (IN_PROGRESS.test(text) || (text.search(DATE) >= 0 && PASSING.test(text)));
  return type === 'handoff' || isPassing || headingOf(claim) !== undefined;
}

async function detect(examination: Examination, claims: [Claim, ...Claim[]]): Promise<Detection[]> {
  const [first] = claims;
  const file = first.place?.file;
  const isHandoff = first.type === 'handoff';
  const words = claims
    .flatMap(({ name = '', context, text }) => [name, ...context, text])
    .join('\n');
  const dates = Array.from(words.matchAll(DATE), ([, year, month, day]) =>
    new Date(Number(year), Number(month) - 1, Number(day)).getTime(),
  );
  const stated = dates.length > 0 ? dates.reduce((a, b) => Math.max(a, b)) : undefined;
  // A section on how to hand over is a standing rule. Notes on a task name a day or a next step.
  if (
    !isHandoff &&
    stated === undefined &&
    /hand-?(?:off|over)(?! notes)|交接(?!记录|笔记|备忘)/i.test(headingOf(first) ?? '')
  )
    return [];
  const touched = file
    ? await lastTouched(examination, file, isHandoff ? undefined : claims)
    : (first.changedAt ?? Date.now());
  // A copied or checked-out file is newer than its notes, where a date in its title is not.
  const title = [first.name, ...first.context, first.text.slice(0, 200)].join('\n');
  const written =
    stated !== undefined && title.search(DATE) >= 0 ? stated : Math.max(touched, stated ?? 0);
  const days = Math.floor((Date.now() - written) / DAY_MS);
  if (days < (isHandoff ? HANDOFF_DAYS : SECTION_DAYS)) return [];

  const heading = isHandoff ? undefined : headingOf(first);
  const name = isHandoff && file ? `\`${fileNameOf(file.path)}\`` : 'This';
  const what = heading === undefined ? name : `“${heading}”`;
  const memories = memoriesOf(claims);
  const isRule = ({ text }: Claim): boolean =>
    LASTING.test(text) || (!isHandoff && BINDING.test(text));
  const passing = memoriesOf(claims.filter((claim) => !isRule(claim)));
  const label = `Revoke the notes${passing.length < memories.length ? ', but not the rules among them' : ''}`;
  return [
    {
      rule: 'old-handoff',
      severity: 'warning',
      message: `${what} holds short-term notes from ${plural(days, 'day')} ago. An agent may take them for the present.`,
      text: excerpt(first.text, 400),
      key: [file?.path ?? '', words],
      file: spotOf(first),
      memories,
      evidence: claims.slice(0, 3).map((claim) => quoted('Says', claim)),
      fixes: passing.length > 0 ? [{ label, remedy: { kind: 'revoke', memories: passing } }] : [],
    },
  ];
}

/**
 * A fresh clone has today's time on every file, so git is asked about one that is as committed. Of a
 * standing file, only the lines of these claims count.
 */
async function lastTouched(
  { context, checkout }: Examination,
  file: ExaminedFile,
  claims?: Claim[],
): Promise<number> {
  const modified = statSync(file.realPath, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
  if (isOutside(file.path)) return modified;
  const git = gitIn(checkout.root, context.environment);
  const [from, to] = [claims?.[0]?.place?.entry.start ?? 0, claims?.at(-1)?.place?.entry.end];
  const range =
    to === undefined ? ['--', `:(literal)${file.path}`] : [`-L${from + 1},${to}:${file.path}`];
  const [[blob], seconds] = await Promise.all([
    readBlobs(git, [`HEAD:${file.path}`]),
    gitText(
      git,
      'log',
      '-1',
      '--no-patch',
      '--no-ext-diff',
      '--no-textconv',
      '--format=%at',
      ...range,
    ),
  ]);
  const plain = (text = ''): string => text.replace(/^\ufeff|\r/g, '');
  const isCommitted =
    seconds !== '' && plain(blob?.bytes.toString()) === plain(file.lines.join(''));
  return isCommitted ? Math.min(modified, parseInt(seconds, 10) * 1000) : modified;
}
