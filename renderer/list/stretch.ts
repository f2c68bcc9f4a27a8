/**
 * A list scrolls through one stretch of its rows at a time. Chromium ends an element at 33 million pixels, or half
 * a million rows, and the virtualizer's work grows with every row that it is told of.
 */
export const STRETCH = 50_000;
/** More than fill a screen. */
const MARGIN = 100;

/** Where the stretch must start so that there is room around this row. It moves only when it has to. */
export function startAround(index: number, start: number, count: number): number {
  const clamped = (wanted: number): number => Math.max(0, Math.min(wanted, count - STRETCH));
  const isWellInside = index >= start + MARGIN && index < start + STRETCH - MARGIN;
  return clamped(isWellInside ? start : index - STRETCH / 2);
}
