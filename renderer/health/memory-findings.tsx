import type { ReactNode } from 'react';
import { useOperation } from '../client/hooks.ts';
import { useCommand } from '../commands/registry.ts';
import { Button } from '../parts/button.tsx';
import { Section } from '../parts/pane.tsx';
import { useNavigation } from '../shell/navigation.tsx';
import { InlineText } from '../text/memory-text.tsx';
import { RuleBadge } from './finding-row.tsx';
import { briefMessage } from './wording.ts';

export function MemoryFindings({ memoryId }: { memoryId: string }): ReactNode {
  const { open } = useNavigation();
  const findings = useOperation('findings', { memory: memoryId }).data?.findings ?? [];
  const [first] = findings;
  const show = (id: string): void => open({ kind: 'finding', id });
  useCommand('showFinding', () => first && show(first.id), first !== undefined);

  if (!first) return null;
  return (
    <Section title="Health">
      <ul className="lines">
        {findings.map((finding) => (
          <li key={finding.id}>
            <RuleBadge finding={finding} />
            <span className="finding-line" dir="auto">
              <InlineText text={briefMessage(finding)} />
            </span>
            <Button look="link" onClick={() => show(finding.id)}>
              {finding.fixes.length > 0 ? 'Fix…' : 'Evidence'}
            </Button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
