import type { Agent } from '../../shared/agent-views.ts';

const MINUTE_MS = 60_000;
/** As long as a session counts as live. */
const LIVE_MINUTES = 30;

export type Presence =
  | { kind: 'live' }
  | { kind: 'seen'; ago: string }
  /** Connected, and not heard from yet. */
  | { kind: 'waiting' }
  | { kind: 'unconnected' };

export function presenceOf(agent: Agent, now: number): Presence {
  if (agent.canConnect && !agent.isConnected) return { kind: 'unconnected' };
  const times = [agent.lastHook, agent.lastWrite, agent.lastDelivery].flatMap((time) =>
    time ? Date.parse(time) : [],
  );
  if (times.length === 0) return { kind: 'waiting' };
  const minutes = Math.floor((now - Math.max(...times)) / MINUTE_MS);
  return minutes < LIVE_MINUTES ? { kind: 'live' } : { kind: 'seen', ago: ago(minutes) };
}

function ago(minutes: number): string {
  const hours = Math.floor(minutes / 60);
  if (hours === 0) return `${minutes} min ago`;
  return hours < 24 ? `${hours} h ago` : `${Math.floor(hours / 24)} d ago`;
}
