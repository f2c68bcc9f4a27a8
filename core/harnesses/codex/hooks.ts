import type { HookDialect } from '../dialect.ts';
import { additionalContext, understandPayload } from '../reading/payload.ts';

export const codexHooks: HookDialect = {
  understand: understandPayload,
  answer: additionalContext,
  rereadsFiles: false,
  sightings: () => import('./sightings.ts'),
};
