import type { PastPurge } from './snapshot-views.ts';
import { listOf, plural } from './text.ts';

/** Tells one purge from another without a word of what it erased. */
export function purgeTitle({ kind, project, memories, sessions }: PastPurge): string {
  const counts = listOf([
    ...(memories ? [plural(memories, 'memory', 'memories')] : []),
    ...(sessions ? [plural(sessions, 'session')] : []),
  ]);
  if (kind !== 'project') return `${counts || `A ${kind}`} of ${project ?? 'an unknown project'}`;
  return `${project ? `The project ${project}` : 'A project'}${counts && `, with ${counts}`}`;
}
