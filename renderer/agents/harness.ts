import { CONNECTABLE, type Agent, type Connectable } from '../../shared/agent-views.ts';

/** Undefined for an MCP client that the person set up by hand. */
export function harnessOf(agent: Agent): Connectable | undefined {
  return agent.canConnect ? CONNECTABLE.find((id) => id === agent.id) : undefined;
}
