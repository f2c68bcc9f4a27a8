import type { HookDialect } from '../dialect.ts';
import { understandPayload } from '../reading/payload.ts';

/** What Memoscope's own plugin sends and expects. */
export const openCodeHooks: HookDialect = {
  understand: understandPayload,
  answer: (_call, context, isStartStale) =>
    JSON.stringify({ context, isStartStale: isStartStale || undefined }),
  rereadsFiles: true,
  forgetsStart: true,
  sightings: () => import('./sightings.ts'),
};
