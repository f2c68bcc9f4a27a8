import * as all from './all.ts';
import type { Harness } from './harness.ts';

export const HARNESSES: readonly Harness[] = Object.values(all).sort((a, b) => a.order - b.order);
