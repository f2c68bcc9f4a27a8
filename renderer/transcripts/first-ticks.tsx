import { useState, type ReactNode } from 'react';
import { requiredContext } from '../parts/required-context.ts';

/** The projects whose box the person has touched, and whether it is now ticked. */
export type Ticks = ReadonlyMap<string, boolean>;

const [FirstTicksContext, useFirstTicks] =
  requiredContext<[Ticks, (ticks: Ticks) => void]>('first ticks');
export { useFirstTicks };

/** A copy cannot be erased, so a project unticked before the first one stays so in every list. */
export function FirstTicksProvider({ children }: { children: ReactNode }): ReactNode {
  const state = useState<Ticks>(new Map());
  return <FirstTicksContext value={state}>{children}</FirstTicksContext>;
}
