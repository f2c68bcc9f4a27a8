/** An entity's versions as writes and retractions, continuing from what earlier imports wrote. */
import { PERSONAL, type Fields } from '../../../shared/model.ts';
import type { StoredEvent, Write } from '../../ledger/events.ts';
import { causalOrder } from '../../ledger/order.ts';
import { timeAfterBans } from '../../memories/identity.ts';
import {
  patchBetween,
  patched,
  textOf,
  versionOf,
  withTextUnlabelled,
} from '../../state/fields.ts';
import { eventsOfFamily, familyOf } from '../../state/read.ts';
import type { Entity, Version } from '../holdings.ts';
import { keepEarlier, nextChange, type Draft, type Target } from './draft.ts';
import { earlierEvent, stemOf } from './ids.ts';
import { qualified } from './safe.ts';

export function addVersions(draft: Draft, entity: Entity, target: Target): void {
  const { store, tally } = draft;
  let standing = standingWrites(draft, target);
  const isReviewed = target.state?.vouched !== undefined && standing.length > 0;
  const label = standing[0] ? standing[0].textField : entity.textField;
  let written = standing.reduce((fields, write) => patched(fields, write.fields), {});

  // Entities of two files can share a memory by name, and each answers only to its own writes.
  const latest = standing.findLast(({ id }) => id.startsWith(target.identity));
  // One that is there already would lose its approval.
  let whole: Fields = entity.topic && !target.state ? { under: entity.topic } : {};
  const steps = entity.versions.map((version) => {
    whole = patched(whole, version.fields);
    const stem = stemInStore(draft, entity, target, version, latest);
    return {
      version,
      whole,
      stem,
      earlier: stem === undefined ? undefined : earlierEvent(store, stem),
    };
  });
  const lastKnown = steps.findLastIndex(({ earlier }) => earlier);

  for (const [index, step] of steps.entries()) {
    const { version, stem, earlier } = step;
    // A version that arrives late, by a merge or a sync, must not undo those that came after it.
    const outcome = steps[Math.max(index, lastKnown)] ?? step;
    if (earlier) {
      keepEarlier(draft, earlier);
    } else if (stem === undefined) {
      tally.count('Memories left as they are, since a newer copy was imported');
    } else if (!version.isDeletion && !outcome.version.isDeletion) {
      const fields = withText(outcome.whole, label, target);
      const patch = { ...patchBetween(written, fields), text: textOf(fields) };
      const change = nextChange(draft, target, stem, version);
      const heldAt = timeAfterBans(store, target.scope, patch.text, 0);
      const write: Write = {
        kind: 'write',
        ...change,
        time: Math.max(change.time, heldAt),
        type: target.state?.type ?? entity.type,
        name: target.name,
        fields: withTextUnlabelled(patch, target.state?.textField),
        textField: label === 'text' ? undefined : label,
        origin: target.scope === PERSONAL ? draft.scope : undefined,
        imported: draft.imported,
      };
      draft.events.push(write);
      standing.push(write);
      // A held write sets nothing, so the next one has to say it all again.
      if (heldAt === 0) written = fields;
    } else if (version.isDeletion && index > lastKnown && standing.length > 0) {
      if (isReviewed) {
        tally.count('Deletions not followed, because you have reviewed the memory');
        continue;
      }
      const writes = standing.map(({ id }) => id);
      draft.events.push({
        kind: 'retraction',
        ...nextChange(draft, target, stem, version),
        writes,
      });
      [standing, written] = [[], {}];
    }
  }
}

/** What imports from this tool have written to the memory and not taken back, oldest first. */
function standingWrites({ store, imported }: Draft, { memory, state }: Target): Write[] {
  if (!state) return [];
  const events = causalOrder(eventsOfFamily(store, familyOf(store, memory)));
  const retracted = new Set(
    events.flatMap((event) => (event.kind === 'retraction' ? event.writes : [])),
  );
  const isImported = (event: StoredEvent): event is Write =>
    event.kind === 'write' && event.memory === memory && event.imported?.from === imported.from;
  return events.filter(isImported).filter(({ id }) => !retracted.has(id));
}

/**
 * A version without an id is known by its content. Content that comes back after another is a new
 * version, unless its time shows that this copy of the source is the older one.
 */
function stemInStore(
  { store }: Draft,
  entity: Entity,
  { identity }: Target,
  version: Version,
  latest: Write | undefined,
): string | undefined {
  if (entity.name === undefined) return stemOf(identity);
  if (version.key !== undefined) return stemOf(identity, version.key);
  const content = versionOf(version.fields);
  if (!latest) return stemOf(identity, content, 0);
  const isOlder = version.time !== undefined && version.time < latest.time;
  for (let repeat = 0; ; repeat += 1) {
    const stem = stemOf(identity, content, repeat);
    if (latest.id.startsWith(stem)) return stem;
    if (!earlierEvent(store, stem)) return isOlder ? undefined : stem;
  }
}

/** An entity that states nothing leaves a memory's text as it is, and gives a new one its name. */
function withText(whole: Fields, label = 'text', { name, state }: Target): Fields {
  const { [label]: text, ...others } = whole;
  const displaced =
    others.text === undefined ? {} : { [qualified('text', 'imported')]: others.text };
  const standIn = label === 'text' ? state?.fields.text : undefined;
  return { ...others, ...displaced, text: text ?? standIn ?? name ?? state?.name ?? label };
}
