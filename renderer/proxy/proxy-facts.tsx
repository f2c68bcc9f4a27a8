import type { ReactNode } from 'react';
import { plural } from '../../shared/text.ts';
import { Badge } from '../parts/badge.tsx';
import { dotted } from '../text/format.ts';
import { useProxy } from './proxy-control.tsx';

/** The second line of the proxy's row. */
export function ProxyFacts(): ReactNode {
  const running = useProxy().request.data?.running;
  if (!running) return <span>Off · receipts for any client</span>;
  const { notes, requests } = running;
  return (
    <>
      {notes.length > 0 && <Badge tone="warning">{plural(notes.length, 'note')}</Badge>}
      <span>{dotted('Running', requests > 0 && plural(requests, 'request'))}</span>
    </>
  );
}
