/** The other entries that a verdict on a memory concerns. */
import { posix } from 'node:path';
import { meanOtherwise } from '../../shared/headings.ts';
import { fileNameOf } from '../text/paths.ts';
import { entriesOfFile, fileById, fileId } from '../files/records.ts';
import type { Ruling } from '../ledger/events.ts';
import { randomId } from '../ledger/ids.ts';
import type { Store } from '../ledger/store.ts';
import { linkTargets } from '../markdown/references.ts';
import { textOf } from '../state/fields.ts';
import { lookUp, readSurvivor } from '../state/read.ts';
import {
  contextOf,
  presentPlacements,
  scratchPlacement,
  statusOf,
  type MemoryState,
  type PlacementState,
} from '../state/state.ts';
import { reachOf } from '../memories/confines.ts';
import { isForbidden } from '../memories/identity.ts';
import { wordingKey, isSameText, textKey } from '../text/keys.ts';
import { unitsOf } from '../text/similarity.ts';
import type { Edit } from '../write-back/edits.ts';

export function isServed(state: MemoryState): boolean {
  return !['revoked', 'removed'].includes(statusOf(state));
}

/** Everything that the memory says anywhere: checkouts and merged copies can word it differently. */
export function wordingsOf(state: MemoryState): string[] {
  return [...new Set([state, ...presentPlacements(state)].map(({ fields }) => textOf(fields)))];
}

export function banOn(state: MemoryState, texts: string[]): Ruling {
  if (scratchPlacement(state)) return {};
  const isOwnValue = state.name !== undefined && texts.every((text) => unitsOf(text).length < 3);
  return { bans: texts, isOwnValue: isOwnValue || undefined };
}

/** Separate memories that say the same, such as an identical line under another heading. */
export function twinsOf(store: Store, states: MemoryState[]): MemoryState[] {
  const own = new Set(states.map(({ id }) => id));
  const statements = states.filter((state) => !banOn(state, [textOf(state.fields)]).isOwnValue);
  const texts = new Map(
    statements.map((state) => [
      [state.scope, isForbidden(state), wordingKey(textOf(state.fields))].join(),
      state,
    ]),
  );
  return [...texts.values()].flatMap((state) => {
    const text = textOf(state.fields);
    return lookUp(store, textKey(state.scope, text))
      .map((match) => match.state)
      .filter((other) => !own.has(other.id) && isServed(other))
      .filter(
        (other) =>
          isSameText(textOf(other.fields), text) && isForbidden(other) === isForbidden(state),
      );
  });
}

/** Twins that an agent could not tell from it, as after a correction has made two rivals agree. */
export function equalsOf(store: Store, state: MemoryState): MemoryState[] {
  return twinsOf(store, [state]).filter(
    (twin) => reachOf(twin) === reachOf(state) && !meanOtherwise(contextOf(twin), contextOf(state)),
  );
}

function indexPathOf(topic: string): string {
  return topic.replace(/[^/:]*$/, 'MEMORY.md');
}

export function isIndexLineOf(text: string, topicPath: string): boolean {
  const linked = linkTargets(text);
  const targets = new Set(
    (linked.length > 0 ? linked : (text.match(/[^\s`*(]{1,200}\.md\b/g) ?? [])).map((target) =>
      posix.normalize(target),
    ),
  );
  return targets.size === 1 && targets.has(fileNameOf(topicPath));
}

function isTopic(store: Store, { checkout, path }: PlacementState): boolean {
  return fileById(store, fileId(checkout, path))?.shape === 'topic';
}

/** The lines of `MEMORY.md` that lead to this topic. They are the part that is always loaded. */
export function indexLinesOf(store: Store, state: MemoryState): MemoryState[] {
  const topics =
    state.name === undefined
      ? []
      : presentPlacements(state).filter((placement) => isTopic(store, placement));
  const lines = topics.flatMap(({ checkout, path }) =>
    entriesOfFile(store, fileId(checkout, indexPathOf(path)))
      .filter(({ fields }) => isIndexLineOf(textOf(fields), path))
      .flatMap(({ memory }) => readSurvivor(store, memory) ?? []),
  );
  // Each checkout has its own index, and one memory is the line in all of them.
  return [...new Map(lines.map((line) => [line.id, line])).values()];
}

/** The same note in each file that holds the memory. A topic's goes into its index. */
export function noteEdits(store: Store, state: MemoryState, text: string): Edit[] {
  const memory = randomId();
  const files = presentPlacements(state)
    .filter(({ isScratch }) => !isScratch)
    .map((placement) => ({
      checkout: placement.checkout,
      path: isTopic(store, placement) ? indexPathOf(placement.path) : placement.path,
    }));
  const distinct = new Map(files.map((file) => [fileId(file.checkout, file.path), file]));
  return Array.from(distinct.values(), (file) => ({
    kind: 'note',
    ...file,
    slot: randomId(),
    memory,
    text,
  }));
}
