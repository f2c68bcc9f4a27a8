/** Cuts a text by offsets, to show the part that matters. */
import type { Span } from '../../shared/session-views.ts';

interface Piece {
  text: string;
  isFocus: boolean;
  isMarked: boolean;
}

/** A line break takes up as much room as this many characters. */
const LINE_COST = 60;

/** Walks from an offset until the room is used up, and stops between words where it can. */
function reach(text: string, from: number, step: 1 | -1, room: number): number {
  let gap: number | undefined;
  let offset = from;
  for (let left = room; left > 0; offset += step) {
    const character = text[step > 0 ? offset : offset - 1];
    if (character === undefined) return offset;
    if (/\s/.test(character)) gap = offset;
    left -= character === '\n' ? LINE_COST : 1;
  }
  const isAtEdge = offset === 0 || offset === text.length;
  return !isAtEdge && gap !== undefined && Math.abs(offset - gap) < 20 ? gap : offset;
}

/** The focus with about `room` characters around it. Without a focus, the start of the text. */
export function surroundings(text: string, focus: Span | undefined, room: number): Span {
  if (!focus) return [0, reach(text, 0, 1, room)];
  return [reach(text, focus[0], -1, room / 2), reach(text, focus[1], 1, room / 2)];
}

/** The shown part of a text, cut wherever the focus or a mark starts or ends. */
export function piecesOf(
  text: string,
  shown: Span,
  focus: Span | undefined,
  marks: Span[],
): Piece[] {
  const cuts = [...new Set([shown, focus ?? shown, ...marks].flat())]
    .filter((offset) => offset >= shown[0] && offset <= shown[1])
    .toSorted((one, other) => one - other);
  return cuts.slice(0, -1).map((start, index) => {
    const covers = ([from, to]: Span): boolean => from <= start && start < to;
    return {
      text: text.slice(start, cuts[index + 1]).toWellFormed(),
      isFocus: focus !== undefined && covers(focus),
      isMarked: marks.some(covers),
    };
  });
}
