import { useVirtualizer } from '@tanstack/react-virtual';
import { Check } from 'lucide-react';
import {
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  type MouseEvent,
  type ReactNode,
} from 'react';
import type { Identified } from './rows.ts';
import type { Selection } from './use-selection.ts';

const estimateSize = (): number => 62;
/** How long the view keeps to the cursor after a move, while the rows around it are measured. */
const SETTLING_MS = 600;

interface Props<Row> {
  label: string;
  className?: string;
  selection: Selection<Row>;
  renderRow: (row: Row) => ReactNode;
  /** What stands above a row without being one, such as its group's heading. */
  renderLead?: (row: Row, previous: Row | undefined) => ReactNode;
  footer?: ReactNode;
  /** Marks the cursor's row even while the keys are elsewhere, because its details are showing. */
  keepsCursor?: boolean;
  /** On a double click, or on a single one where rows cannot be marked. */
  onOpen?: (row: Row) => void;
}

/** Draws only the rows in sight. A grid rather than a list box, because rows may hold buttons. */
export function RowList<Row extends Identified>(props: Props<Row>): ReactNode {
  const {
    label,
    className = '',
    selection,
    renderRow,
    renderLead,
    footer,
    keepsCursor,
    onOpen,
  } = props;
  const { rows, index: cursor, moves, isActive, canMark } = selection;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- the build does not use React Compiler
  const virtualizer = useVirtualizer({
    count: rows.count,
    getScrollElement: () => scroller.current,
    estimateSize,
    overscan: 4,
    scrollPaddingEnd: 24,
    useFlushSync: false,
  });
  const items = virtualizer.getVirtualItems();
  const first = items[0]?.index ?? 0;
  const last = items.at(-1)?.index ?? 0;

  const { key, onVisible } = rows;
  useEffect(() => {
    // Just after a jump to the top, the range is still the old one, and its page would be fetched.
    if (first === 0 || scroller.current?.scrollTop !== 0) onVisible?.(first, last);
  }, [onVisible, first, last]);
  // Rows that arrive above the cursor must not pull the view from where the person scrolled it.
  const isAtTop = cursor === 0;
  const showCursor = useEffectEvent(() =>
    isAtTop ? virtualizer.scrollToOffset(0) : virtualizer.scrollToIndex(cursor),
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

  // A screen reader follows the cursor only while its list has the focus.
  useEffect(() => {
    const isFocusFree = document.activeElement?.matches('body, [role=grid]');
    if (isActive && isFocusFree) scroller.current?.focus();
  }, [isActive, cursor]);

  function choose(event: MouseEvent, index: number): void {
    const isOnTick = event.target instanceof Element && event.target.closest('.tick') !== null;
    if (event.shiftKey) selection.markThrough(index);
    else if (isOnTick || event.metaKey || event.ctrlKey) selection.toggle(index);
    else selection.moveTo(index);
  }

  function openAt(index: number, row: Row): void {
    selection.moveTo(index);
    onOpen?.(row);
  }

  function renderItem(index: number): ReactNode {
    const row = rows.at(index);
    if (!row) return <div className="row unloaded" />;
    const lead = renderLead?.(row, rows.at(index - 1));
    const isCurrent = index === cursor && (isActive || keepsCursor);
    return (
      <>
        {lead && (
          <div role="row">
            <div role="rowheader">{lead}</div>
          </div>
        )}
        <div
          id={`${id}-${index}`}
          role="row"
          className="row"
          aria-current={isCurrent || undefined}
          aria-selected={selection.isMarked(row)}
          onClick={(event) => (canMark ? choose(event, index) : openAt(index, row))}
          onDoubleClick={() => canMark && onOpen?.(row)}
        >
          {canMark && (
            <span className="tick" aria-hidden>
              <Check />
            </span>
          )}
          <div role="gridcell">{renderRow(row)}</div>
        </div>
      </>
    );
  }

  return (
    <div
      ref={scroller}
      role="grid"
      tabIndex={0}
      className={`row-list ${className}`}
      aria-label={label}
      aria-multiselectable={canMark}
      aria-activedescendant={`${id}-${cursor}`}
      data-active={isActive}
      onWheel={() => (settlesAt.current = 0)}
    >
      <div style={{ height }}>
        {/* Rows flow from one offset, so they cannot overlap in the frame before they are measured. */}
        <div style={{ transform: `translateY(${items[0]?.start ?? 0}px)` }}>
          {items.map(({ index }) => (
            <div key={index} data-index={index} ref={virtualizer.measureElement}>
              {renderItem(index)}
            </div>
          ))}
        </div>
      </div>
      {footer}
    </div>
  );
}
