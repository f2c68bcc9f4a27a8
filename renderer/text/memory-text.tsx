/** Memory text is untrusted. It only ever becomes text nodes: no HTML, links or images. */
import type { ReactNode } from 'react';
import { blocksOf, oneLine, revealed, spansOf } from './markup.ts';

export function InlineText({ text }: { text: string }): ReactNode {
  return spansOf(revealed(text)).map((span, index) => {
    if (span.style === 'plain') return span.text;
    if (span.style === 'code') return <code key={index}>{span.text}</code>;
    return (
      <strong key={index}>
        <InlineText text={span.text} />
      </strong>
    );
  });
}

/** The start of a text, on one line. */
export function Excerpt({ text, length }: { text: string; length: number }): ReactNode {
  return <InlineText text={oneLine(text, length)} />;
}

export function MemoryText({ text }: { text: string }): ReactNode {
  return blocksOf(text).map((block, index) =>
    block.isCode ? (
      <pre key={index}>{revealed(block.text)}</pre>
    ) : (
      <p key={index} className="prose" dir="auto">
        <InlineText text={block.text} />
      </p>
    ),
  );
}
