import { migration001 } from './001-ledger.ts';
import { migration002 } from './002-sessions.ts';
import { migration003 } from './003-agents.ts';
import { migration004 } from './004-health.ts';
import { migration005 } from './005-snapshots.ts';
import { migration006 } from './006-proxy.ts';
import { migration007 } from './007-counts.ts';

/** A store's `user_version` is the number of these that it has had. Never edit a released one. */
export const MIGRATIONS: readonly string[] = [
  migration001,
  migration002,
  migration003,
  migration004,
  migration005,
  migration006,
  migration007,
];
