import type { Quote, Span } from '../../shared/session-views.ts';

const AROUND = 160;

/** The span with up to a line on either side of it. `marks` count from the start of the span. */
export function quoteOf(text: string, [start, end]: Span, marks: Span[] = []): Quote {
  const before =
    /(?:[^\n]+\n)?[^\n]*$/.exec(text.slice(Math.max(0, start - AROUND), start))?.[0] ?? '';
  const after = /^[^\n]*(?:\n[^\n]+)?/.exec(text.slice(end, end + AROUND))?.[0] ?? '';
  const isCut = (side: string, next: string): boolean =>
    side.length === AROUND && next !== '' && next !== '\n';
  const lead = isCut(before, text.charAt(start - AROUND - 1))
    ? `…${before.replace(/^\S{0,20}\s/, '')}`
    : before;
  const tail = isCut(after, text.charAt(end + AROUND))
    ? `${after.replace(/\s\S{0,20}$/, '')}…`
    : after;
  const shift = ([from, to]: Span): Span => [lead.length + from, lead.length + to];
  return {
    text: (lead + text.slice(start, end) + tail).toWellFormed(),
    focus: shift([0, end - start]),
    marks: marks.filter(([from, to]) => from < to).map(shift),
  };
}
