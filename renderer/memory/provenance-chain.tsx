import { FileText, Gavel, GitCommitHorizontal, PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ChainLink, MemoryDetail } from '../../shared/views.ts';
import { Section } from '../parts/pane.tsx';
import { Time } from '../parts/time.tsx';
import { Excerpt } from '../text/memory-text.tsx';

const ICONS: Record<ChainLink['kind'], ReactNode> = {
  write: <PenLine />,
  file: <FileText />,
  commit: <GitCommitHorizontal />,
  verdict: <Gavel />,
};

export function ProvenanceChain({ memory }: { memory: MemoryDetail }): ReactNode {
  const { chain } = memory.provenance;
  // With a single step, the timeline has already said all of it.
  if (chain.length === 0 || memory.stepCount === 1) return null;
  return (
    <Section title="Where it came from">
      <ol className="chain">
        {chain.map(({ kind, actor, summary, time, text }, index) => (
          <li key={index}>
            {ICONS[kind]}
            <div>
              <strong>{actor}</strong>{' '}
              <span className="muted">
                {summary} · <Time time={time} />
              </span>
              {text && (
                <p dir="auto">
                  <Excerpt text={text} length={240} />
                </p>
              )}
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}
