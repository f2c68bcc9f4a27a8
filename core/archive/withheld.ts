/** What a personal memory's history has from projects that an export does not cover. */
import { PERSONAL } from '../../shared/model.ts';
import { coversMemory, type Extent } from '../exporting/extent.ts';
import type { LedgerEvent } from '../ledger/events.ts';
import { blankFor, standInFor } from '../ledger/stand-ins.ts';
import type { Store } from '../ledger/store.ts';
import { readSurvivor } from '../state/read.ts';

/** The event itself, or a blank that lets the later ones go on. */
export function unlessWithheld(store: Store, extent: Extent, event: LedgerEvent): LedgerEvent {
  if (event.scope !== PERSONAL) return event;
  if (event.kind === 'relation')
    return coversMemory(store, extent, event.to) ? event : standInFor(blankFor(event));
  if (event.kind !== 'write' || (extent.scopes?.includes(event.origin ?? PERSONAL) ?? true))
    return event;
  const { fields = {}, vouched = {} } = readSurvivor(store, event.memory) ?? {};
  const stands = Object.entries(event.fields).some(([name, value]) =>
    [fields[name], vouched[name]].includes(value),
  );
  return stands ? event : standInFor(blankFor(event));
}
