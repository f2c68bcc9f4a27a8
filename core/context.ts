import { MemoscopeError } from '../shared/errors.ts';
import type { Actor } from '../shared/model.ts';
import type { Progress } from '../shared/snapshot-views.ts';
import type { Environment } from './environment.ts';
import type { CallId } from './ledger/events.ts';
import type { Store } from './ledger/store.ts';

/** What a transport tells an operation about the call. */
export interface Context {
  store: Store;
  environment: Environment;
  /** Who a write is attributed to. An `agent` cannot give verdicts. */
  caller: Actor;
  /** For a hook: when to stop catching up, on the clock of `performance.now`. */
  deadline?: number;
  /** The MCP call that is being answered. */
  call?: CallId;
  /** Where the caller stands, which decides the version of a file's entry that it is given. */
  checkout?: { id: string; project: string; firstReadAt: number | null };
  /** For a long operation. */
  progress?: (progress: Progress) => void;
  signal?: AbortSignal;
}

export function throwIfCancelled({ signal }: Pick<Context, 'signal'>): void {
  if (signal?.aborted) throw new MemoscopeError('cancelled', 'Cancelled.');
}
