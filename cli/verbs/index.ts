import type { Verb } from '../verb.ts';
import { AGENT_VERBS } from './agents.ts';
import { APP_VERBS } from './app.ts';
import { VERBS_FOR_AGENTS } from './for-agents.ts';
import { MEMORY_VERBS } from './memories.ts';
import { RECEIPT_VERBS } from './receipts.ts';
import { STORE_VERBS } from './store.ts';
import { VERDICT_VERBS } from './verdicts.ts';

export const VERBS: readonly Verb[] = [
  ...APP_VERBS,
  ...MEMORY_VERBS,
  ...VERDICT_VERBS,
  ...RECEIPT_VERBS,
  ...VERBS_FOR_AGENTS,
  ...AGENT_VERBS,
  ...STORE_VERBS,
];
