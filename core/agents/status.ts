import type { Agent } from '../../shared/agent-views.ts';

export function agents(): Agent[] {
  return [];
}
