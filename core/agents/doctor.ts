import type { Check } from '../../shared/agent-views.ts';

export function doctor(): Check[] {
  return [];
}
