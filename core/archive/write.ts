/** An archive's lines: what it covers, purges and projects, the events in their order, then conversations. */
import { PERSONAL } from '../../shared/model.ts';
import { isoTime } from '../../shared/time.ts';
import type { Context } from '../context.ts';
import type { Extent } from '../exporting/extent.ts';
import { SALT_END } from '../ledger/chain.ts';
import type { LedgerEvent } from '../ledger/events.ts';
import { lastSeq } from '../ledger/read.ts';
import type { Store } from '../ledger/store.ts';
import { inScopes } from '../sessions/read.ts';
import { familyOf } from '../state/read.ts';
import { sealer } from './checksum.ts';
import { citations, conversationLines } from './conversations.ts';
import { ARCHIVE_VERSION } from './schema.ts';
import { unlessWithheld } from './withheld.ts';

const PAGE = 1000;
/** SQLite joins envelope and body as text, so most events are never parsed. It leaves the last brace off. */
const LINES = `SELECT concat(
    '{"kind":"', kind, '","id":"', id, '","scope":"', scope, '","time":', time,
    ',"memory":"' || memory || '"', ',"action":"' || action || '"',
    substr(json, ${SALT_END + 1}, length(json) - ${SALT_END + 1}))
  FROM events NOT INDEXED CROSS JOIN bodies USING (seq)`;
/** Intents, outcomes and edits are this machine's own dealings with its files. */
const STORY = `kind IN ('write', 'entry', 'removal', 'history', 'verdict', 'relation', 'retraction', 'origin', 'stand-in', 'source', 'dismissal')`;
const IN_LIST = 'IN (SELECT value FROM json_each(?))';

type Condition = [clause: string, ...parameters: (string | number)[]];

export function* archiveChunks(
  context: Context,
  extent: Extent,
  { hasConversations, onEvents }: { hasConversations: boolean; onEvents: (count: number) => void },
): Generator<string> {
  const { store, progress } = context;
  const seal = sealer();
  const open = (value: object): string => JSON.stringify(value).slice(0, -1);
  let count = 0;
  const sealed = (lines: string[]): string => {
    onEvents((count += lines.length));
    return lines.length === 0 ? '' : `${lines.map(seal).join('\n')}\n`;
  };
  const { scopes = null, selection = null, moment } = extent;
  const asOf = moment ? isoTime(moment.time) : null;
  const exportedAt = isoTime(Date.now());
  const total = lastSeq(store);
  yield `${seal(open({ memoscope: 'archive', version: ARCHIVE_VERSION, exportedAt, asOf, scopes, selection }))}\n`;

  const [frame, ...framed] = frameOf(store, extent);
  yield sealed(
    store.column<string>(`${LINES} WHERE ${frame} ORDER BY kind <> 'tombstone', seq`, ...framed),
  );

  const [story, ...parameters] = storyOf(store, extent);
  const cited = citations(store, extent);
  const admitted = (line: string): string => {
    const mayBeWithheld = scopes !== null && line.includes(`"scope":"${PERSONAL}"`);
    if (!mayBeWithheld && !line.includes('jump":')) return line;
    const event = cited.admit(unlessWithheld(store, extent, JSON.parse(`${line}}`) as LedgerEvent));
    return event ? open(event) : '';
  };
  for (let done = 0; done < total; done += PAGE) {
    const sql = `${LINES} WHERE seq > ? AND seq <= ? AND ${story}`;
    const lines = store.column<string>(sql, done, Math.min(total, done + PAGE), ...parameters);
    yield sealed(lines.map(admitted).filter(Boolean));
    progress?.({ label: 'Exporting', done, total });
  }

  for (const passage of conversationLines(store, extent, cited.records, hasConversations))
    yield sealed([open(passage)]);
  yield `${seal(open({ memoscope: 'end', events: count }))}\n`;
}

/** What holds whatever the moment: purges, the names of projects, and the types that the memories have. */
function frameOf(store: Store, { scopes, selection }: Extent): Condition {
  const [inScope, ...parameters] = inScopes(scopes);
  const types =
    scopes &&
    store.column<string>(`SELECT DISTINCT type FROM memories WHERE ${inScope}`, ...parameters);
  const kinds = selection ? "'project'" : "'project', 'tombstone'";
  return [
    `kind IN ('project', 'tombstone', 'type') AND iif(kind = 'type', ${types ? `json ->> 'name' ${IN_LIST}` : 'true'}, kind IN (${kinds}) AND ${inScope})`,
    ...(types ? [JSON.stringify(types)] : []),
    ...parameters,
  ];
}

function storyOf(store: Store, { scopes, selection, excluded, moment }: Extent): Condition {
  const conditions: Condition[] = [[STORY], inScopes(scopes)];
  if (excluded.length > 0)
    conditions.push([
      `(scope <> '${PERSONAL}' OR memory IS NULL OR memory NOT ${IN_LIST})`,
      JSON.stringify(excluded),
    ]);
  if (selection) {
    const family = JSON.stringify([...new Set(selection.flatMap((id) => familyOf(store, id)))]);
    const sources = store.column<string>(
      `SELECT DISTINCT json ->> 'source' FROM events JOIN bodies USING (seq) WHERE memory ${IN_LIST}`,
      family,
    );
    conditions.push([`(memory ${IN_LIST} OR id ${IN_LIST})`, family, JSON.stringify(sources)]);
  }
  if (moment?.seq !== undefined)
    conditions.push(["(seq <= ? OR kind = 'stand-in' AND time <= ?)", moment.seq, moment.time]);
  // An entry that gives its own date has been there since then.
  else if (moment)
    conditions.push([
      "(time <= ? OR kind = 'entry' AND json ->> 'statedAt' <= ? AND json ->> 'supersedes' = '[]')",
      moment.time,
      moment.time,
    ]);
  return [
    conditions.map(([clause]) => clause).join(' AND '),
    ...conditions.flatMap(([, ...parameters]) => parameters),
  ];
}
