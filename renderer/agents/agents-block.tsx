import { TriangleAlert } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { Agent } from '../../shared/agent-views.ts';
import { plural } from '../../shared/text.ts';
import { useOperation } from '../client/hooks.ts';
import { useDialogs } from '../parts/dialog.tsx';
import { LiveMark } from '../parts/live-mark.tsx';
import { PROXY_ROW, useProxy } from '../proxy/proxy-control.tsx';
import { useNavigation } from '../shell/navigation.tsx';
import { ConnectionDialog } from './connection-dialog.tsx';
import { harnessOf } from './harness.ts';
import { usePresence } from './use-presence.ts';

/** The backend answers one call at a time, so the first screen gets to ask first. */
const HEAD_START_MS = 400;
const MOST_LISTED = 5;

/** The sidebar's glance at the agents on this machine. */
export function AgentsBlock(): ReactNode {
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), HEAD_START_MS);
    return () => clearTimeout(timer);
  }, []);
  return isDue && <KnownAgents />;
}

function KnownAgents(): ReactNode {
  const agents = (useOperation('agents', {}).data ?? []).filter(
    (agent) => agent.isFound || agent.isConnected || !agent.canConnect || agent.failures.length > 0,
  );
  const { goTo } = useNavigation();
  const hasProxy = Boolean(useProxy().request.data?.running);
  if (agents.length === 0 && !hasProxy) return null;
  return (
    <nav aria-label="Agents" className="agents-block">
      <h2>Agents</h2>
      {agents.slice(0, MOST_LISTED).map((agent) => (
        <AgentItem key={agent.id} agent={agent} />
      ))}
      {hasProxy && (
        <button type="button" onClick={() => goTo({ screen: 'agents', row: PROXY_ROW })}>
          <span className="name">Proxy</span>
          <span className="muted">running</span>
        </button>
      )}
    </nav>
  );
}

function AgentItem({ agent }: { agent: Agent }): ReactNode {
  const { goTo } = useNavigation();
  const dialogs = useDialogs();
  const presence = usePresence(agent);
  const { id, name, failures } = agent;
  const harness = harnessOf(agent);
  const offersConnect = presence.kind === 'unconnected' && failures.length === 0;

  function show(): void {
    goTo({ screen: 'agents', row: id });
    if (harness && offersConnect)
      dialogs.open(<ConnectionDialog change="connect" harness={harness} name={name} />);
  }

  return (
    <button type="button" title={name} onClick={show}>
      <span className="name">{name}</span>
      {failures.length > 0 && (
        <TriangleAlert role="img" aria-label={plural(failures.length, 'failure')} />
      )}
      {presence.kind === 'live' && <LiveMark />}
      {presence.kind === 'seen' && <span className="muted">{presence.ago}</span>}
      {presence.kind === 'waiting' && <span className="muted">waiting</span>}
      {offersConnect && <span className="offer">Connect</span>}
    </button>
  );
}
