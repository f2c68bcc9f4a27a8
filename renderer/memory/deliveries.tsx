import { useState, type ReactNode } from 'react';
import type { Delivery } from '../../shared/session-views.ts';
import { Badge } from '../parts/badge.tsx';
import { Button } from '../parts/button.tsx';
import { Section } from '../parts/pane.tsx';
import { Time } from '../parts/time.tsx';
import { useNavigation } from '../shell/navigation.tsx';
import { dotted } from '../text/format.ts';
import { Excerpt } from '../text/memory-text.tsx';

const SHOWN_AT_FIRST = 5;

/** The sessions that received a memory. */
export function Deliveries({ deliveries }: { deliveries: Delivery[] }): ReactNode {
  const { open } = useNavigation();
  const [isWhole, setWhole] = useState(false);
  if (deliveries.length === 0) return null;

  const shown = isWhole ? deliveries : deliveries.slice(0, SHOWN_AT_FIRST);
  const showAll = shown.length < deliveries.length && (
    <Button look="link" onClick={() => setWhole(true)}>
      Show {deliveries.length - shown.length} more
    </Button>
  );
  return (
    <Section title="Where it went" action={showAll}>
      <ul className="lines deliveries">
        {shown.map(({ session, time, how, isInferred, jump }, index) => (
          <li key={index}>
            <Button
              look="link"
              onClick={() => open({ kind: 'conversation', session: session.id, ...jump })}
            >
              <span>
                <Excerpt text={session.title} length={60} />
              </span>
            </Button>
            {isInferred && (
              <span
                title={`The transcript records no loads. This follows from what ${session.harnessName} reads at its start.`}
              >
                <Badge>Inferred</Badge>
              </span>
            )}
            <small>
              {dotted(session.harnessName, how)} · <Time time={time} />
            </small>
          </li>
        ))}
      </ul>
    </Section>
  );
}
