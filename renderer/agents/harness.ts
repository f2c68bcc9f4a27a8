import type { Agent, Connectable } from '../../shared/agent-views.ts';

/** Undefined for an MCP client that the person set up by hand. */
export function harnessOf(agent: Agent): Connectable | undefined {
  return agent.canConnect ? agent.id : undefined;
}
