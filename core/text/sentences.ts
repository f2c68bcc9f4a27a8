/** Finds the sentences and clauses of prose, as spans of the text. */
import type { Span } from '../../shared/session-views.ts';

const LONGEST = 320;
const FENCE = /^\s*(```|~~~)/;
const MARKER = /^\s*(?:(?:[-*+•>]|#{1,6}|->|=>|→|\d{1,3}[.)]|\[[ xX]\])\s+|\d{1,3}[、）]\s*)*/;
const SENTENCE_END =
  /(?<!\b(?:e\.g|i\.e|etc|vs|cf|approx|incl|Mr|Ms|Dr|\.))[.!?]["'”’)*]*(?=\s)|[。！？।]+["”」）]*/g;
const CLAUSE_BREAK =
  /[,;:](?=\s)|[，；：（）]|\s[-–—→]+>?\s|—|\.{3,}|…|\s\(|\)(?=\s)|\s(?=(?:because|since|unless|except|until|but|so that|otherwise|instead of|rather than|as long as|only if|only when)\s)|(?=因为|除非|但是|而不是)/gi;

export interface ProseLine {
  span: Span;
  isHeading: boolean;
  isCode: boolean;
}

/** The lines that are not blank, without their list markers. */
export function linesOf(text: string): ProseLine[] {
  const lines: ProseLine[] = [];
  let isCode = false;
  let opened = 0;
  for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
    if (FENCE.test(line) && line.lastIndexOf('```') < 4 + line.search(/\S/)) {
      isCode = !isCode;
      opened = index;
      continue;
    }
    const marker = MARKER.exec(line)?.[0] ?? '';
    const span: Span = [index + marker.length, index + line.trimEnd().length];
    if (span[0] < span[1]) lines.push({ span, isHeading: marker.includes('#'), isCode });
  }
  // A fence that is never closed is taken to end before the last paragraph.
  const lastParagraph = isCode ? text.trimEnd().lastIndexOf('\n\n') : -1;
  if (lastParagraph > opened)
    for (const line of lines) if (line.span[0] > lastParagraph) line.isCode = false;
  return lines;
}

/** Joins the lines of a hard-wrapped paragraph, up to its first code block. Every place in it stays the same. */
export function unwrapped(text: string): string {
  if (!text.includes('\n')) return text;
  const [prose = ''] = text.split(/^[ \t]*(?:```|~~~)/m, 1);
  return prose.replace(/(?<=[^\n]{40})\n(?= *[^\s*+#>|\d-])/g, ' ') + text.slice(prose.length);
}

/** One that is too long to read at a glance is divided at its clauses. */
export function sentencesIn(text: string, line: Span): Span[] {
  return divide(text, line, SENTENCE_END, 'before').flatMap((span) => shortened(text, span));
}

export function clausesIn(text: string, sentence: Span = [0, text.length]): Span[] {
  return divide(text, sentence, CLAUSE_BREAK, 'neither');
}

/** `owner` is the part that keeps the separator. */
function divide(
  text: string,
  [from, to]: Span,
  separator: RegExp,
  owner: 'before' | 'neither',
): Span[] {
  const spans: Span[] = [];
  let start = from;
  const add = (end: number): void => {
    while (start < end && text.charAt(start) <= ' ') start += 1;
    if (start < end) spans.push([start, end]);
  };
  for (const { 0: found, index } of text.slice(from, to).matchAll(separator)) {
    add(from + index + (owner === 'before' ? found.length : 0));
    start = from + index + found.length;
  }
  add(to);
  return spans;
}

function shortened(text: string, [start, end]: Span): Span[] {
  if (end - start <= LONGEST) return [[start, end]];
  const breaks = clausesIn(text, [start, end]).map(([clause]) => clause);
  const parts: Span[] = [];
  let [from, next] = [start, 0];
  while (end - from > LONGEST) {
    while ((breaks[next + 1] ?? end) <= from + LONGEST) next += 1;
    const clause = breaks[next] ?? from;
    const space = from + text.slice(from, from + LONGEST).lastIndexOf(' ') + 1;
    const cut = clause > from + LONGEST / 4 ? clause : space > from ? space : from + LONGEST;
    parts.push([from, from + text.slice(from, cut).trimEnd().length]);
    from = cut;
  }
  return [...parts, [from, end]];
}

export function withoutSentence(text: string, [from, to]: Span): string {
  return (text.slice(0, from) + text.slice(to).trimStart()).trim();
}
