import { useEffect, useId, useRef, type MouseEvent, type ReactNode } from 'react';
import type { Identified } from './rows.ts';
import { useRowsInSight } from './use-rows-in-sight.ts';
import type { Selection } from './use-selection.ts';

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
  const { rows, index: cursor, isActive, canMark } = selection;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const { items, top, height, measure, stopFollowing } = useRowsInSight(selection, scroller);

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
          {canMark && <span className="tick" aria-hidden />}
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
      onWheel={stopFollowing}
    >
      <div style={{ height }}>
        {/* Rows flow from one offset, so they cannot overlap in the frame before they are measured. */}
        <div style={{ transform: `translateY(${top}px)` }}>
          {items.map(({ index, slot }) => (
            <div key={index} data-index={slot} ref={measure}>
              {renderItem(index)}
            </div>
          ))}
        </div>
      </div>
      {footer}
    </div>
  );
}
