import type { ReactNode } from 'react';
import type { Difference } from '../../shared/session-views.ts';
import { revealed } from '../text/markup.ts';

interface Props {
  difference: Difference;
  speaker: string;
  writer: string;
}

export function DifferenceSentence({ difference, speaker, writer }: Props): ReactNode {
  const said = <strong>{revealed(difference.said)}</strong>;
  const found = <strong>{revealed(difference.found)}</strong>;
  if (!difference.said)
    return (
      <>
        {writer} added {found}, which turns the meaning around.
      </>
    );
  if (!difference.found)
    return (
      <>
        {speaker} said {said}. {writer} left that out.
      </>
    );
  return (
    <>
      {speaker} said {said}. {writer} wrote {found}.
    </>
  );
}
