import type { ReactNode } from 'react';
import { listOf } from '../../shared/text.ts';
import type { MemoryDetail } from '../../shared/views.ts';
import { Badge } from '../parts/badge.tsx';
import { Button } from '../parts/button.tsx';
import { Section } from '../parts/pane.tsx';
import { ShareButton } from '../share/share-button.tsx';
import { useNavigation } from '../shell/navigation.tsx';
import { dotted, shortPath } from '../text/format.ts';
import { Changes } from '../text/word-diff.tsx';

interface Props {
  memory: MemoryDetail;
  canShare: boolean;
}

export function Placements({ memory, canShare }: Props): ReactNode {
  const { open } = useNavigation();
  if (memory.placements.length === 0 && !canShare) return null;
  return (
    <Section title="Where it stands" action={canShare && <ShareButton memory={memory} />}>
      <ul className="lines">
        {memory.placements.length === 0 && <li className="muted">In Memoscope’s store alone</li>}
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
