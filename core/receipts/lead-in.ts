/** An item under "Never do these:" or "On staging:" says something else by itself, so its statement takes that line along. */
import { isCondition, isNegative } from '../../shared/headings.ts';
import type { Span } from '../../shared/session-views.ts';
import { isNegatedAt } from '../text/polarity.ts';
import { linesOf, sentencesIn, type ProseLine } from '../text/sentences.ts';

export interface Statement {
  span: Span;
  text: string;
}

interface LeadIn {
  words: string;
  isBan: boolean;
  depth: number;
}

const LIST_MARKER = /^\s*(?:[-*+•]\s|\d{1,3}[.)、）])/;
/** A line that says no more than this can be joined with an item into one clause. */
const BARE_BAN =
  /^(?:(?:things|what) (?:that )?)?(?:(?:you|we|please) )?(?:(?:must|should) (?=never))?(never|do not|don['’]t|must not|should not)(?: do)?(?: (?:any of )?(?:these|this|the following)(?: things)?)?$|^(禁止|严禁|不要|不得)$/i;
const ORDER = /\b(?:always|never|must|do not|don['’]t)\b.*[:：]$|(?:必须|不要|禁止).*[:：]$/i;
const LONGEST_CONDITION = 60;
const DEEPEST = 3;
/** More code than this is a paste. */
const COMMAND_LINES = 2;
const COMMAND_LENGTH = 160;

/** `spans` are the message's sentences, in order. */
export function withLeadIns(message: string, spans: Span[]): Statement[] {
  const lines = /[:：#]/.test(message) ? linesOf(message) : [];
  const leadIns = leadInsOf(message, lines);
  const commands = commandsIn(message, lines);
  const taken = new Set(commands.map(({ span }) => span[1]));
  const own = spans
    .filter(([, end]) => !taken.has(end))
    .map((span) => ({
      span,
      text: (leadIns.get(span[0]) ?? []).reduceRight(under, message.slice(...span)),
    }));
  return [...own, ...commands].sort((a, b) => a.span[0] - b.span[0]);
}

/** By where the item's words start, the outermost first. */
function leadInsOf(message: string, lines: ProseLine[]): Map<number, LeadIn[]> {
  const leadIns = new Map<number, LeadIn[]>();
  let open: LeadIn[] = [];
  for (const { span, isHeading, isCode } of lines) {
    const margin = message.slice(message.lastIndexOf('\n', span[0]) + 1, span[0] + 1);
    const depth = !isCode && LIST_MARKER.test(margin) ? margin.search(/\S/) : -1;
    open = open.filter((leadIn) => leadIn.depth < depth).slice(-DEEPEST);
    if (open.length > 0) leadIns.set(span[0], open);
    const isLeadIn = !isCode && (isHeading || /[:：]\**$/.test(message.slice(...span)));
    if (!isLeadIn || open.some(({ isBan }) => isBan)) continue;
    const words = lastSentence(message, span).replace(/^\*+|[\s:：*]+$/g, '');
    const isBan = isNegative(`${words}:`);
    if (isBan || (words.length <= LONGEST_CONDITION && isCondition(words)))
      open = [...open, { words, isBan, depth }];
  }
  return leadIns;
}

/** "Never run this:" with the command in a fence below. */
export function commandsIn(message: string, lines: ProseLine[]): Statement[] {
  return lines.flatMap(({ span, isCode }, index) => {
    if (isCode || !lines[index + 1]?.isCode) return [];
    const following = lines.slice(index + 1, index + COMMAND_LINES + 2);
    const end = following.findIndex((line) => !line.isCode);
    const code = following
      .slice(0, end < 0 ? undefined : end)
      .map((line) => message.slice(...line.span));
    const words = lastSentence(message, span);
    if (code.length > COMMAND_LINES || code.join('').length > COMMAND_LENGTH || !ORDER.test(words))
      return [];
    const text = `${words} ${code.map((line) => `\`${line}\``).join(', ')}`;
    return { text, span: [span[1] - words.length, span[1]] };
  });
}

function lastSentence(message: string, line: Span): string {
  return message.slice(...(sentencesIn(message, line).at(-1) ?? line));
}

function under(item: string, leadIn: LeadIn): string {
  if (leadIn.isBan && isNegatedAt(item, 0)) return item;
  const [, english, chinese] = BARE_BAN.exec(leadIn.words) ?? [];
  if (chinese) return chinese + item;
  if (!english) return `${leadIn.words}: ${item}`;
  const negation = /^never$/i.test(english) ? 'Never' : 'Do not';
  return `${negation} ${item.replace(/^[A-Z](?=[a-z])/, (initial) => initial.toLowerCase())}`;
}
