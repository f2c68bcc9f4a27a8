import type { ReactNode } from 'react';
import type { Agent, Connectable, HookFailure } from '../../shared/agent-views.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { Badge } from '../parts/badge.tsx';
import { useDialogs } from '../parts/dialog.tsx';
import { Pane, PaneBody, Section } from '../parts/pane.tsx';
import { Time } from '../parts/time.tsx';
import { sentence } from '../text/format.ts';
import { InlineText } from '../text/memory-text.tsx';
import { CheckDialog } from './check-dialog.tsx';
import { ConnectionDialog } from './connection-dialog.tsx';
import { harnessOf } from './harness.ts';

const ACTIVITIES = [
  { key: 'lastHook', title: 'Last hook', meaning: 'It reported a prompt, a tool or a compaction' },
  { key: 'lastWrite', title: 'Last write', meaning: 'It stored a memory' },
  { key: 'lastDelivery', title: 'Last delivery', meaning: 'It was given a memory' },
] as const;

export function stateOf({ canConnect, isConnected, isFound }: Agent): string {
  if (!canConnect) return 'MCP client';
  if (isConnected) return 'Connected';
  return isFound ? 'Not connected' : 'Not found on this machine';
}

export function AgentPane({ agent }: { agent: Agent }): ReactNode {
  const harness = harnessOf(agent);
  const activities = ACTIVITIES.filter(({ key }) => harness ?? key !== 'lastHook');
  const hasActivity = agent.isConnected || activities.some(({ key }) => agent[key]);
  return (
    <Pane
      label="Agent"
      heading={<Badge tone={agent.isConnected ? 'good' : 'neutral'}>{stateOf(agent)}</Badge>}
      actions={harness && <Actions agent={agent} harness={harness} />}
    >
      <PaneBody>
        <div className="lead">
          <h2>{agent.name}</h2>
          <p className="muted">{explanationOf(agent)}</p>
        </div>
        {hasActivity && (
          <Section title="Activity">
            <ul className="lines">
              {activities.map(({ key, title, meaning }) => (
                <li key={key} title={meaning}>
                  {title}
                  <small>{agent[key] ? <Time time={agent[key]} /> : 'None yet'}</small>
                </li>
              ))}
            </ul>
          </Section>
        )}
        {agent.failures.length > 0 && <Failures failures={agent.failures} />}
      </PaneBody>
    </Pane>
  );
}

function explanationOf({ canConnect, isConnected, isFound, lastHook }: Agent): string {
  if (!canConnect)
    return 'It reads and writes memories over MCP, and is set up in its own settings.';
  if (isConnected && !lastHook)
    return 'Its settings name Memoscope, but no hook has run yet. Start a new session. If nothing shows here then, Check says why.';
  if (isConnected)
    return 'It shares memories with your other agents, also while this window is closed.';
  const offer =
    'Once connected, it shares memories with your other agents, and gets what you approve, correct or rescue here. You see the change to its settings first.';
  return isFound ? offer : `You can connect it before you install it. ${offer}`;
}

function Actions({ agent, harness }: { agent: Agent; harness: Connectable }): ReactNode {
  const dialogs = useDialogs();
  const { name, isConnected, isFound, lastHook } = agent;
  const preview = (change: 'connect' | 'disconnect') => (): void =>
    dialogs.open(<ConnectionDialog change={change} harness={harness} name={name} />);

  return (
    <>
      {isConnected && <CommandButton command="disconnect" onRun={preview('disconnect')} />}
      {/* An agent that once ran a hook may have lost its settings, which a check explains. */}
      {(isConnected || lastHook !== null) && (
        <CommandButton
          command="check"
          title="Try the connection, and explain what is wrong"
          onRun={() => dialogs.open(<CheckDialog harness={harness} name={name} />)}
        >
          Check
        </CommandButton>
      )}
      {!isConnected && (
        <CommandButton
          command="connect"
          look={isFound ? 'primary' : 'plain'}
          onRun={preview('connect')}
        />
      )}
    </>
  );
}

function Failures({ failures }: { failures: HookFailure[] }): ReactNode {
  return (
    <Section title="Failures in the last week">
      <ul className="lines failures">
        {failures.map(({ time, event, message }, index) => (
          <li key={index}>
            <span>
              <InlineText text={sentence(message)} />
            </span>
            <small>
              {event && `${event} · `}
              <Time time={time} />
            </small>
          </li>
        ))}
      </ul>
      <small>A hook that fails does not stop the agent.</small>
    </Section>
  );
}
