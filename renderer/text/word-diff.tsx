import { useMemo, type ReactNode } from 'react';
import type { FieldChange } from '../../shared/views.ts';
import { diffWords } from './diff-words.ts';
import { revealed } from './markup.ts';

interface WordDiffProps {
  before: string | null;
  after: string | null;
  /** Shows one text with its differences marked, rather than both woven together. */
  side?: 'before' | 'after';
}

export function WordDiff({ before, after, side }: WordDiffProps): ReactNode {
  const pieces = useMemo(
    () => diffWords(revealed(before ?? ''), revealed(after ?? '')),
    [before, after],
  );
  return pieces.map(({ kind, text }, index) => {
    if (kind === 'removed') return side !== 'after' && <del key={index}>{text}</del>;
    if (kind === 'added') return side !== 'before' && <ins key={index}>{text}</ins>;
    return text;
  });
}

export function Changes({
  changes,
  side,
}: Pick<WordDiffProps, 'side'> & { changes: FieldChange[] }): ReactNode {
  return changes.map(({ field, before, after }) => (
    <p key={field} className="prose" dir="auto">
      {field !== 'text' && <span className="muted">{field}: </span>}
      <WordDiff before={before} after={after} side={side} />
    </p>
  ));
}

interface SideBySideProps {
  labels: [before: string, after: string];
  changes: FieldChange[];
}

/** Two versions to choose between, each whole. */
export function SideBySide({ labels, changes }: SideBySideProps): ReactNode {
  return (
    <div className="side-by-side">
      {(['before', 'after'] as const).map((side, index) => (
        <figure key={side} aria-label={labels[index]}>
          <figcaption>{labels[index]}</figcaption>
          {changes.some((change) => change[side] !== null) ? (
            <Changes changes={changes} side={side} />
          ) : (
            <p className="muted">Nothing</p>
          )}
        </figure>
      ))}
    </div>
  );
}
