import type { ReactNode } from 'react';
import { listOf } from '../../shared/text.ts';
import type { MemoryDetail } from '../../shared/views.ts';
import { Badge } from '../parts/badge.tsx';
import { Button } from '../parts/button.tsx';
import { Section } from '../parts/pane.tsx';
import { useNavigation } from '../shell/navigation.tsx';
import { dotted, shortPath } from '../text/format.ts';
import { Changes } from '../text/word-diff.tsx';

export function Placements({ memory }: { memory: MemoryDetail }): ReactNode {
  const { open } = useNavigation();
  if (memory.placements.length === 0) return null;
  return (
    <Section title="Where it stands">
      <ul className="lines">
        {memory.placements.map(
          ({ fileId, path, absolutePath, line, checkout, readers, differences, isDiverged }) => (
            <li key={`${fileId}:${line}`}>
              <Button
                look="link"
                title={absolutePath}
                onClick={() => open({ kind: 'file', id: fileId, memoryId: memory.id })}
              >
                <span className="path">
                  {shortPath(path)}:{line}
                </span>
              </Button>
              {isDiverged && <Badge tone="warning">Diverged</Badge>}
              <small>{dotted(checkout, readers.length > 0 && `Read by ${listOf(readers)}`)}</small>
              {differences.length > 0 && (
                <div className="quote">
                  <Changes changes={differences} />
                </div>
              )}
            </li>
          ),
        )}
      </ul>
    </Section>
  );
}
