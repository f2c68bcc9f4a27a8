/** Works out what a purge of a memory, a session or a project must cover. */
import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import { PERSONAL } from '../../shared/model.ts';
import type { PurgeKind } from '../../shared/snapshot-views.ts';
import { isOutside } from '../files/records.ts';
import type { StoredEvent } from '../ledger/events.ts';
import type { Purge } from '../ledger/purge-events.ts';
import type { Store } from '../ledger/store.ts';
import { namesMemories, resolveMemory } from '../memories/resolve.ts';
import { scopeOf } from '../projects/checkouts.ts';
import { withSubagents } from '../sessions/read.ts';
import { textOf } from '../state/fields.ts';
import { eventsOfFamily, familyOf, readSurvivor } from '../state/read.ts';
import { textKey } from '../text/keys.ts';
import { fileNameOf } from '../text/paths.ts';
import { unitsOf } from '../text/similarity.ts';
import { indexLinesOf } from '../verdicts/reach.ts';
import { revokedIndexLines } from '../verdicts/restore.ts';
import { contentIn } from './censor.ts';
import { copiedRecords } from './copies.ts';
import { fingerprintOf, letterCount } from './fingerprints.ts';

export interface Target {
  scope: string;
  title: string;
  purge: Purge;
}

/** Shorter values, and shorter lines of a text, are too likely to stand elsewhere for their own reasons. */
const TELLING_VALUE = 24;
const TELLING_LINE = 40;
const TELLING_TEXT = 12;
const SHORTEST_TEXT = 6;

export function targetOf(
  store: Store,
  { id, kind = kindOf(store, id), words = [] }: Input<'purge'>,
): Target {
  const short = words.find((each) => !fingerprintOf(each));
  if (short !== undefined)
    throw new MemoscopeError(
      'invalid',
      `"${short}" is too short to erase everywhere. Give four letters or digits, or two Chinese characters.`,
    );
  const target = { memory: memoryTarget, session: sessionTarget, project: projectTarget }[kind](
    store,
    id,
  );
  const fingerprints = [...(target.purge.fingerprints ?? []), ...fingerprintsOf(words)];
  return { ...target, purge: { ...target.purge, fingerprints } };
}

function kindOf(store: Store, id: string): PurgeKind {
  const [kind, another] = [
    namesMemories(store, id) && ('memory' as const),
    sessionsNamed(store, id).length > 0 && ('session' as const),
    projectsNamed(store, id).length > 0 && ('project' as const),
  ].filter((each) => each !== false);
  if (kind === undefined)
    throw new MemoscopeError('not-found', `No memory, session or project has the id "${id}".`);
  if (another === undefined) return kind;
  throw new MemoscopeError(
    'invalid',
    `"${id}" names a ${kind} and a ${another}. Give more of its id.`,
  );
}

function fingerprintsOf(texts: string[]): NonNullable<Purge['fingerprints']> {
  const all = texts.map(fingerprintOf).filter((each) => each !== undefined);
  return [...new Map(all.map((each) => [each[2], each])).values()];
}

function memoryTarget(store: Store, id: string): Target {
  const state = resolveMemory(store, id);
  const memories = new Set<string>();
  const events: StoredEvent[] = [];
  const add = (memory: string): void => {
    // A merge that was undone left two memories, and only one of them is meant.
    const members = familyOf(store, memory).filter(
      (member) =>
        !memories.has(member) &&
        readSurvivor(store, member)?.id === readSurvivor(store, memory)?.id,
    );
    for (const member of members) memories.add(member);
    for (const event of eventsOfFamily(store, members)) {
      events.push(event);
      if ('other' in event) add(event.other);
    }
  };
  for (const { id: memory } of [
    state,
    ...indexLinesOf(store, state),
    ...revokedIndexLines(store, state),
  ])
    add(memory);

  const versions = events.flatMap((event) => {
    const content = contentIn(event);
    return content ? { scope: event.scope, name: content.name, fields: content.fields } : [];
  });
  const texts = versions.map(({ fields }) => textOf(fields));
  const values = versions.flatMap(({ fields }) => Object.values(fields));
  // A named memory's "open" is no statement. In a file it must be known again all the same.
  const isKnownByText = state.name === undefined || Object.keys(state.placements).length > 0;
  const short = isKnownByText
    ? versions.filter(({ fields }) => fields.text && !isTelling(fields.text))
    : [];
  return {
    scope: state.scope,
    title: textOf(state.fields),
    purge: {
      kind: 'memory',
      memories: [...memories],
      textKeys: [...new Set(short.map(({ scope, fields }) => textKey(scope, textOf(fields))))],
      mentions: fingerprintsOf([
        ...values,
        ...versions.flatMap(({ name }) => name ?? []),
        ...values.flatMap(tokensIn),
      ]),
      fileNames: fingerprintsOf(events.flatMap(topicNameIn)),
      fingerprints: fingerprintsOf([
        ...[...texts, ...events.flatMap(sentencesBehind)].filter(isTelling),
        ...values.filter((value) => letterCount(value) >= TELLING_VALUE || isToken(value)),
        ...values
          .flatMap((value) => value.split('\n'))
          .filter((line) => letterCount(line) >= TELLING_LINE),
      ]),
    },
  };
}

function isTelling(text: string): boolean {
  const count = letterCount(text);
  return (
    count >= SHORTEST_TEXT && (count >= TELLING_TEXT || unitsOf(text).length >= 3 || isToken(text))
  );
}

function isToken(text: string): boolean {
  return /^(?=.*\d)(?=.*[a-z]{2})\S{8,}$/i.test(text);
}

function tokensIn(text: string): string[] {
  return text.split(/\s+/).filter(isToken);
}

/** Agents name a topic's file after what it says. One English word, as in `testing.md`, names other files too. */
function topicNameIn(event: StoredEvent): string[] {
  if (event.kind !== 'entry' || event.name === undefined) return [];
  const name = fileNameOf(event.place.path).replace(/.*:/, '');
  return isOutside(event.place.path) && !/^[a-z]+\.md$/i.test(name) ? [name] : [];
}

/** The person's own words that the memory came from. */
function sentencesBehind(event: StoredEvent): string[] {
  const steps = event.kind === 'origin' ? event.trail : 'said' in event ? [event.said] : [];
  return steps.flatMap(({ kind, text, focus }) =>
    kind === 'prompt' && focus ? text.slice(...focus) : [],
  );
}

/** Also those that are left out, which no listing shows. */
function sessionsNamed(
  store: Store,
  typed: string,
): { id: string; scope: string; title: string }[] {
  const sql =
    "SELECT id, scope, coalesce(title, first_words, 'Untitled session') AS title FROM sessions WHERE";
  const exact = store.all<{ id: string; scope: string; title: string }>(
    `${sql} ? IN (id, native_id)`,
    typed,
  );
  return exact.length > 0
    ? exact
    : store.all(`${sql} native_id BETWEEN ? AND ? AND parent IS NULL`, typed, `${typed}~`);
}

function sessionTarget(store: Store, typed: string): Target {
  const { id, scope, title } = theOne(sessionsNamed(store, typed), 'session', typed);
  const sessions = withSubagents(store, id);
  return { scope, title, purge: { kind: 'session', sessions, records: copiedRecords(store, id) } };
}

function projectsNamed(store: Store, typed: string): string[] {
  return store.column<string>('SELECT id FROM projects WHERE ? IN (id, name)', typed);
}

function projectTarget(store: Store, typed: string): Target {
  if (typed === PERSONAL)
    throw new MemoscopeError('refused', 'Personal is no project. Purge its memories one by one.');
  const scope = theOne(projectsNamed(store, typed), 'project', typed);
  const keys = store.column<string>('SELECT key FROM project_keys WHERE project = ?', scope);
  const sessions = store.column<string>('SELECT id FROM sessions WHERE scope = ?', scope);
  // Until they are approved, personal memories that its agents wrote are the project's.
  // Its own are named only where a personal one's relation to them has to go too.
  const memories = store.column<string>(
    `SELECT id FROM memories WHERE scope = ? AND confined_to = ? AND NOT is_vouched
     UNION SELECT target FROM relations JOIN memories own ON own.id = target JOIN memories other ON other.id = memory
     WHERE own.scope = ? AND other.scope <> own.scope`,
    PERSONAL,
    scope,
    scope,
  );
  return {
    scope,
    title: scopeOf(store, scope).name,
    purge: { kind: 'project', keys, sessions, memories },
  };
}

function theOne<Item>([item, another]: Item[], kind: PurgeKind, typed: string): Item {
  if (item === undefined) throw new MemoscopeError('not-found', `There is no ${kind} "${typed}".`);
  if (another === undefined) return item;
  throw new MemoscopeError(
    'invalid',
    `More than one ${kind} goes by "${typed}". Give its whole id.`,
  );
}
