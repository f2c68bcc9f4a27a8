import { createContext, use, useLayoutEffect, useRef } from 'react';
import { requiredContext } from '../parts/required-context.ts';
import type { CommandName } from './catalog.ts';

/** Says which commands can run now: those that something on screen has bound. */
interface Registry {
  /** Returns the function that unbinds. Of several bindings, the latest wins. */
  bind: (name: CommandName, run: () => void) => () => void;
  find: (name: CommandName) => (() => void) | undefined;
}

export function createRegistry(): Registry {
  const bindings = new Set<{ name: CommandName; run: () => void }>();
  return {
    bind(name, run) {
      const binding = { name, run };
      bindings.add(binding);
      return () => bindings.delete(binding);
    },
    find: (name) => [...bindings].findLast((binding) => binding.name === name)?.run,
  };
}

export const [RegistryContext, useRegistry] = requiredContext<Registry>('command registry');

/** True around a pane that still shows the previous row while the next one loads: keys skip it. */
export const Suspended = createContext(false);

/** Binds a command while the component is shown and `isEnabled`. */
export function useCommand(name: CommandName, run: () => void, isEnabled = true): void {
  const registry = useRegistry();
  const isBound = !use(Suspended) && isEnabled;
  const latest = useRef(run);
  // Layout effects, so that a key can never act on what was on screen a frame ago.
  useLayoutEffect(() => {
    latest.current = run;
  });
  useLayoutEffect(
    () => (isBound ? registry.bind(name, () => latest.current()) : undefined),
    [registry, name, isBound],
  );
}
