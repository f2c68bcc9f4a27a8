/** The person's choices on this machine. */
import type { Input } from '../shared/api.ts';
import { MemoscopeError } from '../shared/errors.ts';
import type { Settings } from '../shared/views.ts';
import { backUpSettings } from './backups/files.ts';
import type { Context } from './context.ts';
import { orNothing } from './disk.ts';
import type { Store } from './ledger/store.ts';
import { withWatching } from './projects/watching.ts';

export function readSettings(store: Store): Settings {
  const rows = store.all<{ name: string; json: string }>('SELECT name, json FROM settings');
  const saved = Object.fromEntries(
    rows.map(({ name, json }) => [name, JSON.parse(json) as unknown]),
  );
  return {
    globs: [],
    exclusions: [],
    unwatched: [],
    approvedOnly: [],
    leftOut: [],
    copiesConversations: false,
    budget: 1000,
    restoresPending: [],
    notifiesOfLosses: false,
    isWelcomeDue: false,
    ...saved,
  };
}

export function settings({ store }: Context): Settings {
  return readSettings(store);
}

export function configure(
  { store }: Context,
  { watching, ...input }: Input<'configure'>,
): Settings {
  const globs = input.globs?.map((typed) => checkedGlob(typed, '/**/*.md'));
  const exclusions = input.exclusions?.map((typed) => checkedGlob(typed, ''));
  const saved = store.write(() => {
    const changes = {
      ...input,
      globs,
      exclusions,
      ...(watching && withWatching(store, readSettings(store), watching)),
    };
    saveSettings(store, changes);
    return readSettings(store);
  });
  orNothing(() => backUpSettings(store.folder, saved));
  return saved;
}

/** Call it inside `store.write`. */
export function saveSettings(store: Store, changes: object): void {
  for (const [name, value] of Object.entries(changes)) {
    const json = JSON.stringify(Array.isArray(value) ? [...new Set<unknown>(value)] : value);
    if (value !== undefined) store.run('REPLACE INTO settings VALUES (?, ?)', name, json);
  }
}

/** `inFolder` is what a slash at the end stands for. */
function checkedGlob(typed: string, inFolder: string): string {
  const glob = typed.trim().replaceAll('\\', '/').replace(/^\.\//, '').replace(/\/$/, inFolder);
  if (glob === '' || /^([/!]|[a-z]:|~$|~\/\*\*)|(^|\/)\.\.(\/|$)/i.test(glob)) {
    throw new MemoscopeError(
      'invalid',
      `"${typed}" cannot be used. Give a pattern from a project's root, such as notes/*.md, ` +
        'or from a folder in your home, such as ~/notes/*.md.',
    );
  }
  return glob;
}
