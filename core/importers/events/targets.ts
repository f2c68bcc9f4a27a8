/** Which memory each entity is: the one it was in an earlier import, else by the store's rules. */
import { PERSONAL } from '../../../shared/model.ts';
import type { Content } from '../../ledger/events.ts';
import type { Store } from '../../ledger/store.ts';
import {
  banningMemory,
  idAllocator,
  memoryForWrite,
  says,
  type Match,
} from '../../memories/identity.ts';
import { textOf } from '../../state/fields.ts';
import { lookUp, readSurvivor } from '../../state/read.ts';
import { statusOf } from '../../state/state.ts';
import { nameKey, textKey } from '../../text/keys.ts';
import type { Entity } from '../holdings.ts';
import type { Pace } from '../pace.ts';
import type { Draft, Target } from './draft.ts';
import { earlierEvent, identityOf, identityOfText } from './ids.ts';
import { whyLeftOut } from './left-out.ts';
import { qualified } from './safe.ts';

type Place = Omit<Target, 'identity'>;

/** Entities that say the same share a target. One that gives no memory has none. */
export async function targetsOf(
  draft: Draft,
  entities: Entity[],
  pace: Pace,
): Promise<Map<Entity, Target>> {
  const { store, tally } = draft;
  const identities = await identitiesOf(draft, entities, pace);
  const targets = new Map<string, Target>();
  const fresh = new Map<string, Entity>();
  await pace('Looking for earlier imports', identities, ([entity, identity]) => {
    const memory = earlierEvent(store, identity)?.memory;
    const cause = memory === undefined ? whyLeftOut(draft, entity) : undefined;
    if (memory !== undefined) {
      const state = readSurvivor(store, memory);
      const name = entity.name && state?.name;
      if (state) targets.set(identity, { identity, memory, scope: state.scope, state, name });
      else tally.count('Memories left out that you purged');
    } else if (cause !== undefined) {
      tally.count(cause);
    } else if (!fresh.has(identity) && entity.versions.some(({ isDeletion }) => !isDeletion)) {
      fresh.set(identity, entity);
    }
  });

  const place = placer(draft, new Set(targets.values().map(({ memory }) => memory)));
  // Where two have one name, the one that still stands should keep it.
  const isGone = ({ versions }: Entity): number => Number(versions.at(-1)?.isDeletion ?? false);
  const ordered = [...fresh].sort(([, a], [, b]) => isGone(a) - isGone(b));
  await pace('Matching memories', ordered, ([identity, entity]) =>
    targets.set(identity, { identity, ...place(entity) }),
  );

  return new Map(
    identities.flatMap(([entity, identity]) => {
      const target = targets.get(identity);
      return target ? [[entity, target] as const] : [];
    }),
  );
}

function identitiesOf(
  { scope, imported }: Draft,
  entities: Entity[],
  pace: Pace,
): Promise<[Entity, string][]> {
  const repeats = new Map<string, number>();
  const identify = (entity: Entity): string => {
    if (entity.name === undefined) return identityOfText(scope, latestText(entity));
    const repeat = repeats.get(entity.key) ?? 0;
    repeats.set(entity.key, repeat + 1);
    return identityOf(scope, imported.from, entity.key, repeat);
  };
  return pace('Identifying memories', entities, (entity) => [entity, identify(entity)]);
}

/** `taken` holds the memories and names that other entities of this source have. */
function placer({ store, scope, tally }: Draft, taken: Set<string>): (entity: Entity) => Place {
  const allocators = new Map([scope, PERSONAL].map((each) => [each, idAllocator(store, each)]));
  const attempts = new Map<string, number>();

  const freeName = (home: string, content: Content, wanted: string): [string, Match?] => {
    const first = nameKey(home, content.type, wanted);
    for (let attempt = attempts.get(first) ?? 1; ; attempt += 1) {
      const name = attempt === 1 ? wanted : qualified(wanted, attempt);
      const key = nameKey(home, content.type, name);
      const found = memoryForWrite(store, home, { ...content, name });
      // A ban holds the one version that repeats the text, so the entity needs a memory of its own.
      const match = found?.isByBan ? undefined : found;
      if (taken.has(key) || (match && taken.has(match.id))) continue;
      if (attempt > 1) tally.count('Memories given a number, because another has their name');
      attempts.set(first, attempt + 1);
      taken.add(key).add(match?.id ?? key);
      return [name, match];
    }
  };

  return (entity) => {
    const content = { type: entity.type, name: entity.name, fields: { text: latestText(entity) } };
    const home = isHeldInPersonal(store, scope, content) ? PERSONAL : scope;
    const [name, match] =
      entity.name === undefined
        ? [undefined, memoryWithText(store, home, content)]
        : freeName(home, content, entity.name);
    const memory = match?.id ?? allocators.get(home)?.({ ...content, name }) ?? '';
    return { memory, scope: home, name, state: match?.state };
  };
}

/** A write to a project answers to the person's personal verdicts too. */
function isHeldInPersonal(store: Store, scope: string, content: Content): boolean {
  return (
    banningMemory(store, PERSONAL, textOf(content.fields)) !== undefined &&
    !memoryForWrite(store, scope, content)?.state.vouched
  );
}

/** A line has no type of its own, so a memory of any type may already say it. */
function memoryWithText(store: Store, scope: string, content: Content): Match | undefined {
  const text = textOf(content.fields);
  return (
    memoryForWrite(store, scope, content) ??
    lookUp(store, textKey(scope, text)).find(
      ({ state }) => statusOf(state) !== 'removed' && says(state, text),
    )
  );
}

function latestText({ versions, textField = 'text', name = '' }: Entity): string {
  return versions.findLast(({ fields }) => fields[textField])?.fields[textField] ?? name;
}
