/** What purges would erase from the store as it is. */
import type { Context } from '../context.ts';
import { eventsOfMemory } from '../ledger/read.ts';
import { innerOf } from '../ledger/stand-ins.ts';
import { sessionIdOf } from '../sessions/passage.ts';
import { MCP_HARNESS } from '../sessions/records.ts';
import { contentIn, holdsPurgedVersion } from './censor.ts';
import type { Purged } from './purged.ts';
import { casualties } from './sweep.ts';

export interface Effects {
  /** The memories that are purged themselves. */
  named: Set<string>;
  /** Others that quote the text: in every version, or in only some. */
  emptied: Set<string>;
  quoting: Set<string>;
  /** Those that are erased or have text blanked. */
  sessions: Set<string>;
  /** By project, the paths whose commits had the text. */
  committed: Map<string, Set<string>>;
}

export function effectsOf(context: Context, purged: Purged): Effects {
  const [named, others, sessions] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const committed: Effects['committed'] = new Map();
  for (const { event: found } of casualties(context, purged)) {
    const event = innerOf(found);
    const { scope, memory } = event;
    if (event.kind === 'passage' && event.harness !== MCP_HARNESS)
      sessions.add(sessionIdOf(event.harness, event.facts.nativeId));
    if (event.kind === 'history') committed.getOrInsert(scope, new Set()).add(event.path);
    if (memory === undefined) continue;
    if (purged.memories.has(memory) || purged.projects.has(scope)) named.add(memory);
    else if (holdsPurgedVersion(purged, event)) others.add(memory);
  }
  const isEmptied = (memory: string): boolean =>
    eventsOfMemory(context.store, memory).every(
      (event) => !contentIn(event) || holdsPurgedVersion(purged, event),
    );
  const emptied = new Set([...others].filter(isEmptied));
  return { named, emptied, quoting: others.difference(emptied), sessions, committed };
}
