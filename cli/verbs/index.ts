import type { Verb } from '../verb.ts';
import { AGENT_VERBS } from './agents.ts';
import { APP_VERBS } from './app.ts';
import { CONTEXT_VERBS } from './context.ts';
import { VERBS_FOR_AGENTS } from './for-agents.ts';
import { HEALTH_VERBS } from './health.ts';
import { MEMORY_VERBS } from './memories.ts';
import { RECEIPT_VERBS } from './receipts.ts';
import { SAFEKEEPING_VERBS } from './safekeeping.ts';
import { SNAPSHOT_VERBS } from './snapshots.ts';
import { STORE_VERBS } from './store.ts';
import { TRANSFER_VERBS } from './transfer.ts';
import { VERDICT_VERBS } from './verdicts.ts';

export const VERBS: readonly Verb[] = [
  ...APP_VERBS,
  ...MEMORY_VERBS,
  ...VERDICT_VERBS,
  ...RECEIPT_VERBS,
  ...HEALTH_VERBS,
  ...CONTEXT_VERBS,
  ...VERBS_FOR_AGENTS,
  ...AGENT_VERBS,
  ...SNAPSHOT_VERBS,
  ...TRANSFER_VERBS,
  ...SAFEKEEPING_VERBS,
  ...STORE_VERBS,
];
