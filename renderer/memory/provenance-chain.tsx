import {
  Bot,
  FileText,
  Gavel,
  GitCommitHorizontal,
  PenLine,
  Split,
  Terminal,
  User,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { ChainLink, MemoryDetail } from '../../shared/views.ts';
import { useCommand } from '../commands/registry.ts';
import { Button } from '../parts/button.tsx';
import { Section } from '../parts/pane.tsx';
import { Time } from '../parts/time.tsx';
import { useNavigation } from '../shell/navigation.tsx';
import { Excerpt } from '../text/memory-text.tsx';
import { Passage } from '../text/passage.tsx';

const ICONS: Record<ChainLink['kind'], ReactNode> = {
  prompt: <User />,
  task: <Split />,
  turn: <Bot />,
  call: <Terminal />,
  write: <PenLine />,
  file: <FileText />,
  commit: <GitCommitHorizontal />,
  verdict: <Gavel />,
};

export function ProvenanceChain({ memory }: { memory: MemoryDetail }): ReactNode {
  const { open } = useNavigation();
  const { chain } = memory.provenance;
  const origin = chain.find((link) => link.jump)?.jump;
  useCommand(
    'conversation',
    () => origin && open({ kind: 'conversation', ...origin }),
    origin !== undefined,
  );

  if (chain.length === 0) return null;
  return (
    <Section title="Where it came from">
      <ol className="chain">
        {chain.map((link, index) => (
          <Link key={index} link={link} />
        ))}
      </ol>
    </Section>
  );
}

function Link({ link }: { link: ChainLink }): ReactNode {
  const { open } = useNavigation();
  const { kind, actor, summary, time, text, focus, jump } = link;
  return (
    <li data-kind={kind}>
      {ICONS[kind]}
      <div>
        <header>
          <p>
            <strong>{actor}</strong>{' '}
            <span className="muted">
              {summary} · <Time time={time} />
            </span>
          </p>
          {jump && (
            <Button look="link" onClick={() => open({ kind: 'conversation', ...jump })}>
              Conversation
            </Button>
          )}
        </header>
        {text && jump && (
          <div className="quote">
            <Passage text={text} focus={focus} room={240} />
          </div>
        )}
        {text && !jump && (
          <p dir="auto">
            <Excerpt text={text} length={240} />
          </p>
        )}
      </div>
    </li>
  );
}
