import type { HookDialect } from '../dialect.ts';
import { additionalContext, understandPayload } from '../reading/payload.ts';

export const claudeHooks: HookDialect = {
  understand: understandPayload,
  // Before a compaction, plain output joins the summarizer's instructions.
  answer: (call, text) => (call.moment === 'compacting' ? text : additionalContext(call, text)),
  rereadsFiles: true,
  sightings: () => import('./sightings.ts'),
};
