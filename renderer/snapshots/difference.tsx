import type { ReactNode } from 'react';
import type { Differing } from '../../shared/snapshot-views.ts';
import { headline } from '../memory/memory-row.tsx';
import { Excerpt } from '../text/memory-text.tsx';
import { Changes } from '../text/word-diff.tsx';

/** A memory's words, as a diff where both sides have some. */
export function DifferenceText({
  memory,
  isDiff,
}: {
  memory: Differing;
  isDiff: boolean;
}): ReactNode {
  const { changes, text } = memory;
  const words = (
    <p className="row-text" dir="auto">
      <Excerpt text={headline(memory)} length={300} />
    </p>
  );
  if (!isDiff) return words;
  // A changed field alone would not say which memory it belongs to.
  const isTextShown = changes.some(({ before, after }) => before === text || after === text);
  return (
    <>
      {!isTextShown && words}
      <Changes changes={changes} />
    </>
  );
}
