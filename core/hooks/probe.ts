import { version } from '../../shared/version.ts';
import { messageOf } from '../../shared/errors.ts';
import type { Environment } from '../environment.ts';
import { openStoreAsItIs } from '../ledger/store.ts';

/** Tells `doctor` which store the installed command reaches, and records nothing. */
export function probe({ storeFolder }: Environment): string {
  let error: string | null = null;
  try {
    const store = openStoreAsItIs(storeFolder);
    if (!store) error = `There is no store in ${storeFolder}.`;
    store?.close();
  } catch (thrown) {
    error = messageOf(thrown);
  }
  return JSON.stringify({ store: storeFolder, version, error });
}
