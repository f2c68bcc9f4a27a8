import type { Loadout } from '../../shared/health-views.ts';

export function loadouts(): Loadout[] {
  return [];
}
