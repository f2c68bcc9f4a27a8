/** Which rows of a list to draw, and keeping its cursor among them. */
import { useVirtualizer } from '@tanstack/react-virtual';
import {
  useCallback,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type RefObject,
} from 'react';
import type { Identified } from './rows.ts';
import { startAround, STRETCH } from './stretch.ts';
import type { Selection } from './use-selection.ts';

const estimateSize = (): number => 62;
/** How long the view keeps to the cursor after a move, while the rows around it are measured. */
const SETTLING_MS = 600;

interface Sight {
  /** `slot` goes into the element's `data-index`, by which it is measured. */
  items: { index: number; slot: number }[];
  top: number;
  height: number;
  measure: (element: Element | null) => void;
  stopFollowing: () => void;
}

interface Stretch {
  start: number;
  /** The list and the move of its cursor that it was last fitted to. */
  fitted: string;
  /** The row that was at the top when scrolling moved the stretch on. */
  anchor?: number;
}

export function useRowsInSight(
  selection: Pick<Selection<Identified>, 'rows' | 'index' | 'moves' | 'current'>,
  scroller: RefObject<HTMLElement | null>,
): Sight {
  const { rows, index: cursor, moves } = selection;
  const { key, count, onVisible } = rows;
  const [stretch, setStretch] = useState<Stretch>({ start: 0, fitted: '' });
  const fitted = `${moves} ${key}`;
  if (stretch.fitted !== fitted || stretch.start > Math.max(0, count - 1))
    setStretch({ start: startAround(cursor, stretch.start, count), fitted });
  const { start, anchor } = stretch;

  // oxlint-disable-next-line react/incompatible-library -- the build does not use React Compiler
  const virtualizer = useVirtualizer({
    count: Math.max(0, Math.min(STRETCH, count - start)),
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((slot: number) => start + slot, [start]),
    estimateSize,
    overscan: 4,
    scrollPaddingEnd: 24,
    useFlushSync: false,
    onChange({ range }, isScrolling) {
      // Only at rest, so that it is never pulled from under a dragged scroll bar.
      if (isScrolling || !range || performance.now() < settlesAt.current) return;
      const top = start + range.startIndex;
      const wanted = startAround(top, start, count);
      if (wanted !== start) setStretch({ start: wanted, fitted, anchor: top });
    },
  });
  const items = virtualizer.getVirtualItems();
  const first = start + (items[0]?.index ?? 0);
  const last = start + (items.at(-1)?.index ?? 0);

  useEffect(() => {
    // Just after a jump to the top, the range is still the old one, and its page would be fetched.
    if (first === start || scroller.current?.scrollTop !== 0) onVisible?.(first, last);
  }, [onVisible, scroller, start, first, last]);

  // Rows that arrive above the cursor must not pull the view from where the person scrolled it.
  const isAtTop = cursor === 0;
  const showCursor = useEffectEvent(() =>
    isAtTop ? virtualizer.scrollToOffset(0) : virtualizer.scrollToIndex(cursor - start),
  );
  // A jump lands among blanks of a guessed height, so it is made again when its row arrives.
  const isLoaded = selection.current !== undefined;
  const settlesAt = useRef(0);
  useLayoutEffect(() => {
    showCursor();
    settlesAt.current = isAtTop ? 0 : performance.now() + SETTLING_MS;
  }, [key, moves, isAtTop, isLoaded]);
  const height = virtualizer.getTotalSize();
  useLayoutEffect(() => {
    if (performance.now() < settlesAt.current) showCursor();
  }, [height]);
  useLayoutEffect(() => {
    if (anchor !== undefined) virtualizer.scrollToIndex(anchor - start, { align: 'start' });
  }, [virtualizer, anchor, start]);

  return {
    items: items.map(({ index: slot }) => ({ index: start + slot, slot })),
    top: items[0]?.start ?? 0,
    height,
    measure: virtualizer.measureElement,
    stopFollowing: () => (settlesAt.current = 0),
  };
}
