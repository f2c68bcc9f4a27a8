/** Packs a session's records into ledger events, and unpacks them. */
import type * as Zlib from 'node:zlib';
import { eventId, idOf } from '../ledger/ids.ts';
import { eventAt } from '../ledger/read.ts';
import type { Passage } from '../ledger/session-events.ts';
import type { Store } from '../ledger/store.ts';
import type { SessionRecord } from './records.ts';

/** Small enough to unpack on a click, and to append well within the write lock's 50 ms. */
const PASSAGE_CHARACTERS = 128 * 1024;
export const PASSAGE_RECORDS = 512;
/** Higher levels take twice as long for a tenth less. */
const QUALITY = 0;
const PASSAGES_KEPT = 32;

/** Loaded on first use, as every write to the store brings this module along. */
const zlib = (): typeof Zlib => process.getBuiltinModule('node:zlib');

/** By event id. What was just packed is indexed and tallied next, and need not be unpacked for that. */
const recent = new Map<string, readonly SessionRecord[]>();

function remember(id: string, records: SessionRecord[]): SessionRecord[] {
  recent.set(id, records);
  if (recent.size > PASSAGES_KEPT) recent.delete(recent.keys().next().value ?? '');
  return records;
}

export function sessionIdOf(harness: string, nativeId: string): string {
  return idOf('session', harness, nativeId);
}

/** Gives one passage even for no records, so that a session that cannot be read still shows. */
export function pack(
  session: Pick<Passage, 'scope' | 'harness' | 'facts' | 'start' | 'time'>,
  records: SessionRecord[],
): Passage[] {
  const passages: Passage[] = [];
  let next = 0;
  do {
    const first = next;
    const lines: string[] = [];
    let size = 0;
    while (next < records.length && size < PASSAGE_CHARACTERS && lines.length < PASSAGE_RECORDS) {
      const line = JSON.stringify(records[next++]);
      lines.push(line);
      size += line.length;
    }
    const own = records.slice(first, next);
    const time = own[0]?.time ?? session.time;
    const key = own.length > 0 ? own.map(({ id }) => id) : [JSON.stringify(session.facts)];
    const passage: Passage = {
      ...session,
      kind: 'passage',
      id: eventId(time, session.harness, session.facts.nativeId, ...key),
      time,
      start: session.start + first,
      records: compressed(`[${lines.join()}]`),
    };
    remember(passage.id, own);
    passages.push(passage);
  } while (next < records.length);
  return passages;
}

function compressed(json: string): string {
  const params = { [zlib().constants.BROTLI_PARAM_QUALITY]: QUALITY };
  return zlib().brotliCompressSync(json, { params, chunkSize: 65_536 }).toString('base64');
}

/** A passage whose id and place are already settled. */
export function repack(
  passage: Omit<Passage, 'records'>,
  records: readonly SessionRecord[],
): Passage {
  return { ...passage, records: compressed(JSON.stringify(records)) };
}

export function unpack(passage: Passage): readonly SessionRecord[] {
  const read = (): string =>
    zlib()
      .brotliDecompressSync(Buffer.from(passage.records, 'base64'), {
        chunkSize: PASSAGE_CHARACTERS,
      })
      .toString();
  return recent.get(passage.id) ?? remember(passage.id, JSON.parse(read()) as SessionRecord[]);
}

/** The records of the passage at this place in the ledger: none, if it was erased. */
export function recordsAt(store: Store, seq: number): readonly SessionRecord[] {
  const id = store.value<string>(
    'SELECT id FROM events JOIN bodies USING (seq) WHERE seq = ?',
    seq,
  );
  const known = recent.get(id ?? '');
  const event = known ? undefined : eventAt(store, seq);
  return known ?? (event?.kind === 'passage' ? unpack(event) : []);
}

export function recordAt(store: Store, seq: number, id: string): SessionRecord | undefined {
  return recordsAt(store, seq).find((record) => record.id === id);
}

export function passagesOf(store: Store, session: string, after = 0): number[] {
  return store.column<number>(
    'SELECT seq FROM passages WHERE session = ? AND seq > ? ORDER BY start, seq',
    session,
    after,
  );
}
