import { useEffect, useState } from 'react';
import type { Agent } from '../../shared/agent-views.ts';
import { presenceOf, type Presence } from './presence.ts';

const TICK_MS = 60_000;

/** Follows the clock, because nothing announces that an agent has gone quiet. */
export function usePresence(agent: Agent): Presence {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return presenceOf(agent, now);
}
