import type { Connectable, Connection } from '../../shared/agent-views.ts';
import type { Context } from '../context.ts';

function unchanged(_context: Context, { harness }: { harness: Connectable }): Connection {
  return { harness, changes: [], nextSteps: [] };
}

export const previewConnect = unchanged;
export const connect = unchanged;
export const previewDisconnect = unchanged;
export const disconnect = unchanged;
