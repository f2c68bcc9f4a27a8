import { useState, type ReactNode } from 'react';
import type { Span } from '../../shared/session-views.ts';
import { Button } from '../parts/button.tsx';
import { revealed } from './markup.ts';
import { InlineText } from './memory-text.tsx';
import { piecesOf, surroundings } from './spans.ts';

interface Props {
  text: string;
  focus?: Span;
  marks?: Span[];
  /** About how many characters show, besides the focus, until the person asks for all. */
  room?: number;
  /** Code and bold are styled. Not for a comparison, where every character counts. */
  isStyled?: boolean;
}

/** Words from a conversation, only ever as text. */
export function Passage({ text, focus, marks = [], room = 320, isStyled }: Props): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const part = surroundings(text, focus, room);
  const isLong = text.length - (part[1] - part[0]) > room / 4;
  const shown: Span = isLong && !isWhole ? part : [0, text.length];
  return (
    <>
      <p className="passage" dir="auto">
        {shown[0] > 0 && '… '}
        {piecesOf(text, shown, focus, marks).map((piece, index) => {
          const Tag = piece.isMarked ? 'mark' : 'span';
          return (
            <Tag key={index} className={piece.isFocus ? 'focus' : undefined}>
              {isStyled ? <InlineText text={piece.text} /> : revealed(piece.text)}
            </Tag>
          );
        })}
        {shown[1] < text.length && ' …'}
      </p>
      {isLong && (
        <Button look="link" onClick={() => setWhole(!isWhole)}>
          {isWhole ? 'Show less' : 'Show all'}
        </Button>
      )}
    </>
  );
}
