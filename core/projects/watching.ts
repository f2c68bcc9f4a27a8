/** Taking a project off the list of those that are read, and putting it back. */
import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import { PERSONAL } from '../../shared/model.ts';
import type { Settings } from '../../shared/views.ts';
import type { Store } from '../ledger/store.ts';

type Watching = Pick<Settings, 'unwatched' | 'leftOut'>;

export function isUnwatched({ unwatched }: Pick<Settings, 'unwatched'>, id: string): boolean {
  return unwatched.some(({ project }) => project === id);
}

/** Its conversations go with it, and come back only if they were copied before. */
export function withWatching(
  store: Store,
  before: Watching,
  { project, isWatched }: NonNullable<Input<'configure'>['watching']>,
): Watching {
  if (project === PERSONAL)
    throw new MemoscopeError('refused', 'Personal is no project. Exclude its files by pattern.');
  if (store.value('SELECT 1 FROM projects WHERE id = ?', project) === undefined)
    throw new MemoscopeError('not-found', `There is no project "${project}".`);

  const { unwatched, leftOut } = before;
  const entry = unwatched.find((each) => each.project === project);
  if (isWatched)
    return {
      unwatched: unwatched.filter((each) => each !== entry),
      leftOut: leftOut.filter((id) => id !== project || entry?.wasLeftOut !== false),
    };
  return {
    unwatched: entry
      ? unwatched
      : [...unwatched, { project, wasLeftOut: leftOut.includes(project) }],
    leftOut: [...leftOut, project],
  };
}
