import type { ReactNode } from 'react';
import { Button } from '../parts/button.tsx';
import { Pane, PaneBody } from '../parts/pane.tsx';
import { Excerpt } from '../text/memory-text.tsx';

const MOST_LISTED = 100;

interface Props {
  rows: { id: string; text: string }[];
  actions: ReactNode;
  onClear: () => void;
}

/** Stands in for the details while several rows are selected. */
export function BulkPane({ rows, actions, onClear }: Props): ReactNode {
  const heading = (
    <>
      <h2>{rows.length.toLocaleString('en')} selected</h2>
      <Button look="quiet" chord="escape" onClick={onClear}>
        Clear
      </Button>
    </>
  );
  return (
    <Pane label="Selection" heading={heading} actions={actions}>
      <PaneBody>
        <ul className="lines">
          {rows.slice(0, MOST_LISTED).map(({ id, text }) => (
            <li key={id}>
              <span>
                <Excerpt text={text} length={200} />
              </span>
            </li>
          ))}
          {rows.length > MOST_LISTED && (
            <li className="muted">and {(rows.length - MOST_LISTED).toLocaleString('en')} more</li>
          )}
        </ul>
      </PaneBody>
    </Pane>
  );
}
