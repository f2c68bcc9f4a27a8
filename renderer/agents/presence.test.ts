import { expect, test } from 'vitest';
import type { Agent } from '../../shared/agent-views.ts';
import { presenceOf } from './presence.ts';

const NOW = Date.parse('2026-03-04T12:00:00Z');
const CODEX: Agent = {
  id: 'codex',
  name: 'Codex',
  canConnect: true,
  isFound: true,
  isConnected: true,
  lastHook: null,
  lastWrite: null,
  lastDelivery: null,
  failures: [],
};

test.each<[Partial<Agent>, unknown]>([
  [{}, { kind: 'waiting' }],
  [{ lastHook: '2026-03-01T12:00:00Z', lastWrite: '2026-03-04T11:45:00Z' }, { kind: 'live' }],
  [{ lastHook: '2026-03-04T11:15:00Z' }, { kind: 'seen', ago: '45 min ago' }],
  [{ lastDelivery: '2026-03-01T11:00:00Z' }, { kind: 'seen', ago: '3 d ago' }],
  [{ isConnected: false, lastHook: '2026-03-04T11:59:00Z' }, { kind: 'unconnected' }],
  [
    { canConnect: false, isConnected: false, lastWrite: '2026-03-04T09:30:00Z' },
    { kind: 'seen', ago: '2 h ago' },
  ],
])('an agent with %o is %o', (change, presence) => {
  expect(presenceOf({ ...CODEX, ...change }, NOW)).toEqual(presence);
});
