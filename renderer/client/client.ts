import type { Input, OperationName, Outputs } from '../../shared/api.ts';
import { MemoscopeError, type ErrorCode } from '../../shared/errors.ts';
import type { Progress } from '../../shared/snapshot-views.ts';
import { createCache, type Cache } from './cache.ts';
import type { Signal, Transport } from './transport.ts';
import { createOwnActions, type OwnActions } from './own-actions.ts';
import { createTurns, type TakeTurn } from './turns.ts';

export interface BackendState {
  isConnected: boolean;
  isScanning: boolean;
  /** The latest trouble that the backend met on its own. A new object each time. */
  problem: { message: string } | null;
  /** Of the long operation that is running. */
  progress: Progress | null;
  /** Set once any call has found the store damaged: the overview alone may not read the bad page. */
  damage: MemoscopeError | null;
}

export interface Client extends Cache {
  /** Rejects with a `MemoscopeError` when the backend refuses. */
  call: <Name extends OperationName>(name: Name, input: Input<Name>) => Promise<Outputs[Name]>;
  takeTurn: TakeTurn;
  ownActions: OwnActions;
  /** Forgets that the store was damaged, and fetches everything again. */
  retry: () => void;
  state: () => BackendState;
  subscribe: (listener: () => void) => () => void;
}

export function createClient(transport: Transport): Client {
  const cache = createCache();
  const ownActions = createOwnActions();
  const listeners = new Set<() => void>();
  let state: BackendState = {
    isConnected: true,
    isScanning: true,
    problem: null,
    progress: null,
    damage: null,
  };

  function update(change: Partial<BackendState>): void {
    state = { ...state, ...change };
    listeners.forEach((listener) => listener());
  }

  function receive(signal: Signal): void {
    if (signal.kind === 'disconnected') return update({ isConnected: false, progress: null });
    if (signal.kind === 'changed' || !state.isConnected) cache.follow();
    if (!state.isConnected) update({ isConnected: true });
    if (signal.kind === 'scanning') update({ isScanning: signal.isScanning });
    if (signal.kind === 'progress') update({ progress: signal.progress });
    if (signal.kind === 'problem') update({ problem: { message: signal.message } });
  }

  const send = transport(receive);

  return {
    ...cache,
    async call(name, input) {
      const reply = await send(name, input);
      if (reply.ok) {
        ownActions.note(name, input, reply.value);
        return reply.value as Outputs[typeof name];
      }
      const error = new MemoscopeError(reply.error.code, reply.error.message, reply.error.conflict);
      if (error.code === 'store-damaged') update({ damage: error });
      throw error;
    },
    retry() {
      // The workspace shows the latest problem as it opens, and that one was met in the damaged store.
      update({ damage: null, problem: null });
      cache.refresh();
    },
    takeTurn: createTurns(),
    ownActions,
    state: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function hasCode(error: unknown, ...codes: ErrorCode[]): error is MemoscopeError {
  return error instanceof MemoscopeError && codes.includes(error.code);
}
