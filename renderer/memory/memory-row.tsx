import { memo, type ReactNode } from 'react';
import { isNegative } from '../../shared/headings.ts';
import { actorLabel } from '../../shared/model.ts';
import type { Memory } from '../../shared/views.ts';
import { Badge, StatusBadge } from '../parts/badge.tsx';
import { Button } from '../parts/button.tsx';
import { useNavigation, useScopeLabel } from '../shell/navigation.tsx';
import { dotted, fileName, shortTime } from '../text/format.ts';
import { Excerpt } from '../text/memory-text.tsx';

/** The text, after the name unless it already says it, and after a heading that makes it a ban. */
export function headline({
  name,
  text,
  context,
}: Pick<Memory, 'name' | 'text'> & Partial<Pick<Memory, 'context'>>): string {
  const ban = context?.findLast(isNegative)?.replace(/[:：]$/, '');
  return [ban, name && !text.startsWith(name) && name, text].filter(Boolean).join(': ');
}

/** What about a memory asks for attention, besides its status. */
export function MemoryFlags({ memory }: { memory: Memory }): ReactNode {
  if (memory.heldCount > 0) return <Badge tone="warning">Write held</Badge>;
  if (memory.isDiverged) return <Badge tone="warning">Diverged</Badge>;
  return memory.isChangedSinceApproval && <Badge tone="warning">Changed since you approved</Badge>;
}

/** Memoised, so that a keystroke in the search field does not redraw the rows it will replace. */
export const MemoryRow = memo(function MemoryRow({ memory }: { memory: Memory }): ReactNode {
  const scopeLabel = useScopeLabel();
  const source = memory.file ? fileName(memory.file.path) : actorLabel(memory.author);
  return (
    <>
      <p className="row-text" dir="auto" data-status={memory.status}>
        <Excerpt text={headline(memory)} length={200} />
      </p>
      <p className="row-facts wrapping">
        {/* Most memories are unreviewed, and a badge on every row would say nothing. */}
        {memory.status !== 'unreviewed' && <StatusBadge status={memory.status} />}
        <MemoryFlags memory={memory} />
        <span>{dotted(scopeLabel(memory.scope), source, shortTime(memory.updatedAt))}</span>
      </p>
    </>
  );
});

/** Another memory, named by its words. Opens over the current details. */
export function MemoryLink({
  memory,
  length = 160,
}: {
  memory: Memory;
  length?: number;
}): ReactNode {
  const { open } = useNavigation();
  return (
    <Button
      className="memory-link"
      data-status={memory.status}
      onClick={() => open({ kind: 'memory', id: memory.id })}
    >
      <Excerpt text={headline(memory)} length={length} />
    </Button>
  );
}
