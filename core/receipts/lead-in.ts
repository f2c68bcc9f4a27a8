/** An item of a list under "Never do these:" says the opposite by itself, so its statement takes the ban along. */
import type { Span } from '../../shared/session-views.ts';
import { isNegative } from '../text/headings.ts';
import { isNegatedAt } from '../text/polarity.ts';
import { linesOf, sentencesIn } from '../text/sentences.ts';

const LIST_MARKER = /^\s*(?:[-*+•]\s|\d{1,3}[.)、）])/;
/** A line that says no more than this can be joined with an item into one clause. */
const BARE_BAN =
  /^(?:(?:things|what) (?:that )?)?(?:(?:you|we|please) )?(?:(?:must|should) (?=never))?(never|do not|don['’]t|must not|should not)(?: do)?(?: (?:any of )?(?:these|this|the following)(?: things)?)?$|^(禁止|严禁|不要|不得)$/i;

/** The ban over each item that has one, by where the item's words start. */
export function bansIn(message: string): Map<number, string> {
  const bans = new Map<number, string>();
  let ban: { words: string; depth: number } | undefined;
  for (const { span, isHeading, isCode } of /[:：#]/.test(message) ? linesOf(message) : []) {
    const margin = message.slice(message.lastIndexOf('\n', span[0]) + 1, span[0] + 1);
    const isItem = !isCode && LIST_MARKER.test(margin);
    const words = message.slice(...span);
    const isLeadIn = !isCode && (isHeading || /[:：]\**$/.test(words));
    const depth = isItem ? margin.search(/\S/) : -1;
    if (ban && depth <= ban.depth) ban = undefined;
    if (ban && !isNegatedAt(words, 0)) bans.set(span[0], ban.words);
    const own = isLeadIn && !ban ? banOf(message, span) : undefined;
    if (own !== undefined) ban = { words: own, depth };
  }
  return bans;
}

function banOf(message: string, line: Span): string | undefined {
  const last = message.slice(...(sentencesIn(message, line).at(-1) ?? line));
  const words = last.replace(/^\*+|[\s:：*]+$/g, '');
  return isNegative(`${words}:`) ? words : undefined;
}

export function underBan(ban: string, item: string): string {
  const [, english, chinese] = BARE_BAN.exec(ban) ?? [];
  if (chinese) return chinese + item;
  if (!english) return `${ban}: ${item}`;
  const negation = /^never$/i.test(english) ? 'Never' : 'Do not';
  return `${negation} ${item.replace(/^[A-Z](?=[a-z])/, (initial) => initial.toLowerCase())}`;
}
