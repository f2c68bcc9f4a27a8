import type { ReactNode } from 'react';
import { sizeOf } from '../../shared/text.ts';
import { useOverview } from '../shell/navigation.tsx';

/** A live session is always a few lines ahead of its copy, which is not worth a bar. */
const LEAST_BYTES_LEFT = 1_000_000;

export function CopyProgress(): ReactNode {
  const { awaitsConsent, bytes, copiedBytes } = useOverview().copy;
  if (awaitsConsent || bytes - copiedBytes < LEAST_BYTES_LEFT) return null;
  return (
    <div className="copy-progress" title="Copying conversations">
      Copied {sizeOf(copiedBytes)} of {sizeOf(bytes)}
      <progress aria-label="Copying conversations" max={bytes} value={copiedBytes} />
    </div>
  );
}
