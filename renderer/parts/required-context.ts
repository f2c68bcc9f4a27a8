import { createContext, use, type Context } from 'react';

/** A context that has no sensible default, and the hook that reads it. */
export function requiredContext<Value>(name: string): [Context<Value | null>, () => Value] {
  const context = createContext<Value | null>(null);
  function useValue(): Value {
    const value = use(context);
    if (value === null) throw new Error(`No provider for the ${name}.`);
    return value;
  }
  return [context, useValue];
}
