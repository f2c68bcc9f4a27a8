import type { ReactNode } from 'react';
import { Excerpt } from '../text/memory-text.tsx';

/** What a short reply answers, without which it would say nothing. */
export function Question({ text }: { text: string | null | undefined }): ReactNode {
  if (!text) return null;
  return (
    <p className="question" dir="auto">
      Asked: <Excerpt text={text} length={400} />
    </p>
  );
}
