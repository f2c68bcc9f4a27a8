/** Tells a text that presents a summary of earlier talk from one that asks for it. */

const HEADING =
  /\b(?:summary|recap)\b[^\n.?]{0,60}(?:[:\n\]>]|$)|\b(?:conversation|discussion|chat) (?:so far|history)\b[^\n.?]{0,30}[:\n\]]|\b(?:earlier|previous(?:ly)?|prior) (?:in (?:the|this|our) )?(?:conversation|discussion|context|messages)\b[^\n.?]{0,30}[:\n\]]|(?:摘要|总结|概要|回顾)[^\n。]{0,6}[：:\n】\]]/i;
const ASKS =
  /\b(?:write|create|produce|provide|generate|give|make|update|summari[sz]e|condense)\b|请|(?:生成|写)(?!的)/i;
const NAMES_A_SUMMARY = /\b(?:summar(?:y|i[sz]e)|recap|condense)\b|摘要|总结|概括/i;
const OF_THE_TALK =
  /\b(?:conversation|discussion|chat|session|so far|earlier|previous(?:ly)?)\b|对话|会话|之前|此前/i;
const SEARCHED = 20_000;

/** Where the line that introduces the summary starts, if there is one. */
export function summaryStartIn(text: string): number | undefined {
  const found = HEADING.exec(text.slice(0, SEARCHED));
  if (!found) return undefined;
  const start = text.lastIndexOf('\n', found.index) + 1;
  const line = text.slice(start, found.index + found[0].length);
  const hasBody = text.slice(found.index + found[0].length).trim() !== '';
  return hasBody && !ASKS.test(line) ? start : undefined;
}

/** A message counts only if it opens so. Instructions may have a summary added anywhere. */
export function opensAsSummary(text: string): boolean {
  return (summaryStartIn(text.slice(0, 400)) ?? Infinity) < 200;
}

/** A ticket or an article can have a summary too. */
export function sumsUpTalk(text: string): boolean {
  const start = summaryStartIn(text);
  return start !== undefined && OF_THE_TALK.test(text.slice(start).split(/[:：\n]/, 1)[0] ?? '');
}

export function asksForSummary(text: string): boolean {
  const opening = text.slice(0, 400);
  return NAMES_A_SUMMARY.test(opening) && ASKS.test(opening) && !opensAsSummary(text);
}
