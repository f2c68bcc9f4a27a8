import { useState, type ReactNode } from 'react';
import { plural } from '../../shared/text.ts';
import type { Memory } from '../../shared/views.ts';
import { headline } from '../memory/memory-row.tsx';
import { Excerpt } from '../text/memory-text.tsx';
import { WriteBackDialog } from './write-back-dialog.tsx';

export function RevokeDialog({ memories: opened }: { memories: Memory[] }): ReactNode {
  const [memories, setMemories] = useState(opened);
  const [only] = memories.length === 1 ? memories : [];
  return (
    <WriteBackDialog
      title={only ? 'Revoke' : `Revoke ${plural(memories.length, 'memory', 'memories')}`}
      submitLabel="Revoke"
      verdict={{ name: 'revoke', input: { ids: memories.map((memory) => memory.id) } }}
      memories={memories}
      onCatchUp={setMemories}
    >
      {only && (
        <p className="quote">
          <Excerpt text={headline(only)} length={300} />
        </p>
      )}
      <p className="muted">If an agent writes the same thing again, it is held in the Inbox.</p>
    </WriteBackDialog>
  );
}
