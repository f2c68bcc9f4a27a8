import { Notification } from 'electron';
import type { LossAlert } from '../shared/bridge.ts';
import { excerpt, plural } from '../shared/text.ts';
import type { Messenger } from './messenger.ts';

/** Kept, since one that is collected no longer answers a click. */
let latest: Notification | undefined;

/** It quotes nothing that was said, since a lock screen may show it. */
export function notifyOfLoss({ session, harnessName, count }: LossAlert, page: Messenger): void {
  latest?.close();
  latest = new Notification({
    title: `${excerpt(harnessName, 40)} compacted a live session`,
    body: `${plural(count, 'statement')} of yours did not come through whole.`,
  });
  latest.on('click', () => page.show({ link: { kind: 'session', id: session } })).show();
}
