/** Runs a task when the one before it of the same name has ended, unless it is unwanted by then. */
export type TakeTurn = <Value>(
  name: string,
  signal: AbortSignal,
  task: () => Promise<Value>,
) => Promise<Value>;

/**
 * The backend answers one call at a time and cannot drop one. Queueing here instead means that fast
 * typing or scrolling waits for one slow answer at most, not for one per keystroke.
 */
export function createTurns(): TakeTurn {
  const latest = new Map<string, Promise<unknown>>();
  return (name, signal, task) => {
    const run = (): ReturnType<typeof task> => {
      signal.throwIfAborted();
      return task();
    };
    const turn = (latest.get(name) ?? Promise.resolve()).then(run, run);
    latest.set(name, turn);
    return turn;
  };
}
