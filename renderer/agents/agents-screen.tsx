import { useEffectEvent, useLayoutEffect, type ReactNode } from 'react';
import type { Agent } from '../../shared/agent-views.ts';
import { plural } from '../../shared/text.ts';
import { useOperation } from '../client/hooks.ts';
import { RowList } from '../list/row-list.tsx';
import { rowsOf } from '../list/rows.ts';
import { useSelection } from '../list/use-selection.ts';
import { Badge } from '../parts/badge.tsx';
import { LiveMark } from '../parts/live-mark.tsx';
import { Pane } from '../parts/pane.tsx';
import { Unanswered } from '../parts/placeholder.tsx';
import { PROXY_ROW } from '../proxy/proxy-control.tsx';
import { ProxyFacts } from '../proxy/proxy-facts.tsx';
import { ProxyPane } from '../proxy/proxy-pane.tsx';
import { useNavigation } from '../shell/navigation.tsx';
import { Split } from '../shell/split.tsx';
import { dotted } from '../text/format.ts';
import { AgentPane, stateOf } from './agent-pane.tsx';
import { OtherToolsPane } from './other-tools-pane.tsx';
import { ServingPane } from './serving-pane.tsx';
import { usePresence } from './use-presence.ts';

/** A row that is about no agent in particular. */
interface Topic {
  id: string;
  title: string;
  facts: ReactNode;
  details: ReactNode;
}

const PROXY: Topic = {
  id: PROXY_ROW,
  title: 'Proxy',
  facts: <ProxyFacts />,
  details: <ProxyPane />,
};

const SETTINGS: Topic[] = [
  {
    id: 'topic:serving',
    title: 'What agents are given',
    facts: <span>Token budget, and choices per project</span>,
    details: <ServingPane />,
  },
  {
    id: 'topic:other-tools',
    title: 'Other tools',
    facts: <span>Anything with MCP or a shell</span>,
    details: <OtherToolsPane />,
  },
];

export function AgentsScreen(): ReactNode {
  const request = useOperation('agents', {});
  if (request.data && !request.error) return <LoadedAgents agents={request.data} />;
  return (
    <Pane label="Agent list" heading={<h1>Agents</h1>} isBusy={!request.error}>
      <Unanswered request={request} />
    </Pane>
  );
}

function LoadedAgents({ agents }: { agents: Agent[] }): ReactNode {
  const { row: wanted, goTo, clearTrail } = useNavigation();
  const rows = rowsOf<Agent | Topic>('agents', [...agents, PROXY, ...SETTINGS]);
  const selection = useSelection(rows, { canMark: false, onMove: clearTrail });
  const { current } = selection;

  const showRow = useEffectEvent((id: string) => {
    selection.moveTo(rows.indexOf(id));
    goTo({ row: undefined });
  });
  useLayoutEffect(() => {
    if (wanted) showRow(wanted);
  }, [wanted]);

  const list = (
    <Pane label="Agent list" heading={<h1>Agents</h1>}>
      <RowList
        label="Agents"
        selection={selection}
        renderRow={(row) => (isTopic(row) ? <TopicSummary topic={row} /> : <Summary agent={row} />)}
        renderLead={(row) => row === SETTINGS[0] && <h2 className="group-heading">Settings</h2>}
      />
    </Pane>
  );
  const details = current && (isTopic(current) ? current.details : <AgentPane agent={current} />);
  return <Split list={list} details={details} />;
}

function isTopic(row: Agent | Topic): row is Topic {
  return 'details' in row;
}

function Summary({ agent }: { agent: Agent }): ReactNode {
  const presence = usePresence(agent);
  const { name, failures } = agent;
  return (
    <>
      <p className="row-text one-line">{name}</p>
      <p className="row-facts">
        {failures.length > 0 && <Badge tone="warning">{plural(failures.length, 'failure')}</Badge>}
        {presence.kind === 'live' && <LiveMark />}
        <span>{dotted(stateOf(agent), presence.kind === 'seen' && `seen ${presence.ago}`)}</span>
      </p>
    </>
  );
}

function TopicSummary({ topic }: { topic: Topic }): ReactNode {
  return (
    <>
      <p className="row-text">{topic.title}</p>
      <p className="row-facts">{topic.facts}</p>
    </>
  );
}
