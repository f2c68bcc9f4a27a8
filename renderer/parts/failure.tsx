import type { ReactNode } from 'react';
import { messageOf } from '../../shared/errors.ts';
import { InlineText } from '../text/memory-text.tsx';
import { Callout } from './callout.tsx';

/** Why a form was refused, if it was. */
export function Failure({ error }: { error: unknown }): ReactNode {
  if (!error) return null;
  return <Callout tone="bad" title={<InlineText text={messageOf(error)} />} isAlert />;
}
