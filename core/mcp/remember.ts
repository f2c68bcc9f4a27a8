/** A batch of writes and relations: all of it, or none. */
import { MemoscopeError } from '../../shared/errors.ts';
import { PERSONAL } from '../../shared/model.ts';
import type { Context } from '../context.ts';
import type { Content } from '../ledger/events.ts';
import { contentOf, writeAll, type Written } from '../memories/add.ts';
import { scopesOf } from '../memories/filter.ts';
import { labelOf, setRelation } from '../memories/relate.ts';
import { namesMemories } from '../memories/resolve.ts';
import { typeNames } from '../memories/types.ts';
import { asText } from '../recall/text.ts';
import { lookUp, readSurvivor } from '../state/read.ts';
import { statusOf, type MemoryState } from '../state/state.ts';
import { nameKey } from '../text/keys.ts';
import { briefOf, type Answer } from './answer.ts';
import type { Arguments } from './definitions.ts';
import { memoryInReach } from './tools.ts';

/** Says where in the batch it went wrong. */
function at(place: string, error: unknown): never {
  if (!(error instanceof MemoscopeError)) throw error;
  throw new MemoscopeError(
    error.code,
    `${place}: ${error.message} Nothing of the batch was stored.`,
  );
}

export async function remember(
  context: Context,
  { memories = [], relations = [] }: Arguments<'remember'>,
): Promise<Answer> {
  if (memories.length + relations.length === 0)
    throw new MemoscopeError('invalid', 'memories: Give at least one memory or relation.');
  const contents: Content[] = [];
  for (const [index, { fields = {}, ...draft }] of memories.entries()) {
    const values = Object.fromEntries(
      Object.entries(fields).map(([name, value]) => [name, String(value)]),
    );
    contents.push(
      await contentOf(context, { ...draft, fields: values }).catch((error: unknown) =>
        at(`memories[${index}]`, error),
      ),
    );
  }
  const labels = await Promise.all(
    relations.map(({ label }, index) =>
      labelOf(label).catch((error: unknown) => at(`relations[${index}].label`, error)),
    ),
  );

  const project = context.checkout?.project ?? PERSONAL;
  const written = context.store.write(() => {
    const all = writeAll(
      context,
      contents.map((content, index) => ({
        scope: memories[index]?.scope === 'personal' ? PERSONAL : project,
        content,
      })),
    );
    for (const [index, { from, to }] of relations.entries()) {
      try {
        setRelation(context, endOf(context, from), labels[index] ?? '', endOf(context, to));
      } catch (error) {
        at(`relations[${index}]`, error);
      }
    }
    return all;
  });
  return {
    value: {
      memories: written.map((each) => resultOf(context, each)),
      relations: relations.length || undefined,
    },
    hasWritten: true,
  };
}

function endOf(context: Context, named: string): MemoryState {
  const { store } = context;
  const keys = scopesOf(context).flatMap((scope) =>
    typeNames(store).map((type) => nameKey(scope, type, named)),
  );
  const [id, another] = new Set(
    keys.flatMap((key) => lookUp(store, key)).map(({ state }) => state.id),
  );
  if (another !== undefined)
    throw new MemoscopeError('invalid', `Several memories are named "${named}". Give its id.`);
  const state = id === undefined ? undefined : readSurvivor(store, id);
  if (state) return state;
  if (named.length >= 4 && namesMemories(store, named)) return memoryInReach(context, named);
  throw new MemoscopeError('not-found', `No memory has the name or id "${named}".`);
}

function resultOf({ store }: Context, { state, held, isEcho }: Written): Record<string, unknown> {
  const { id, reason } = state;
  const status = statusOf(state);
  if (!held) return { id, status, result: isEcho ? 'already known' : 'stored' };
  return {
    id,
    status,
    result: 'held',
    message: `Not stored as current: the user ${held.cause} this, and will review your write. Follow what stands, and do not retry.`,
    stands: status === 'revoked' ? null : briefOf(store, state, { fields: state.fields, status }),
    reason: reason && asText(reason),
  };
}
