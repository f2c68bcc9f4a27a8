/** Memoscope's own archives hold no secrets, but anyone can write a file in their format. */
import type { LedgerEvent } from '../ledger/events.ts';
import { withTexts } from '../ledger/texts.ts';
import { hideInBulk } from '../secrets/bulk.ts';

export async function redacted(events: LedgerEvent[]): Promise<LedgerEvent[]> {
  const texts: string[] = [];
  // A field's name can be what marks its value as a secret.
  withTexts(events, (text, name) => (texts.push(`${name}: ${text}`), text));
  const hide = await hideInBulk([texts.join('\n')], new Set());
  return hide ? withTexts(events, hide) : events;
}
