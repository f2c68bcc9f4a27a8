import type { ReactNode } from 'react';
import type { MemoryDetail } from '../../shared/views.ts';
import { Callout } from '../parts/callout.tsx';
import { MemoryLink } from './memory-row.tsx';

/** Ties an entry to the lines under a corrections heading that speak of it, and the other way. */
export function Notes({ memory: { notes, refersTo } }: { memory: MemoryDetail }): ReactNode {
  return [
    { title: 'A corrections section says', memories: notes },
    { title: 'This note refers to', memories: refersTo },
  ].map(
    ({ title, memories }) =>
      memories.length > 0 && (
        <Callout key={title} tone="neutral" title={title}>
          {memories.map((memory) => (
            <MemoryLink key={memory.id} memory={memory} length={400} />
          ))}
          <small>A heading does not prove who wrote the lines under it.</small>
        </Callout>
      ),
  );
}
