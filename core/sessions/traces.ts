/** An index of the moments in conversations when a memory may have been written, or been received. */
import { idOf } from '../ledger/ids.ts';
import type { Store } from '../ledger/store.ts';
import { spacedOut } from '../text/words.ts';
import type { Call, SessionRecord } from './records.ts';

/** The first three write. */
type Way = 'edit' | 'shell' | 'mcp' | 'load' | 'hook' | 'shell-output' | 'tool-output';

export interface Trace {
  way: Way;
  path: string | null;
  session: string;
  scope: string;
  record: string;
  /** Its passage. */
  seq: number;
  time: number;
}

const PROSE_FILE = /(?:\.(?:md|mdc|mdx|markdown|txt)|rules)$/i;
/** Redirects into a file of prose, or edits one in place. */
const WRITES_PROSE =
  /(?:>|\btee\b|\bsed\b.{0,20} -i|\bperl\b|\bpython|\bnode\b|apply_patch|-Content)[^]*\.(?:md|mdc|txt)\b|\.(?:md|mdc|txt)\b.*>>|\bmemoscope\S*\s+add\b/;
/** Hands a quoted phrase to a script, as memory protocols do. */
const RUNS_SCRIPT =
  /(?:\.(?:sh|py|[cm]?[jt]s|rb|ps1)|(?:^|[\s;&])\.\/\S+|memo\w*|remember)["']? .*["'<]/i;
const STORES_TEXT = /memo|remember|note|write|edit|replace|append|insert/i;
/** Enough to tell a memory from any other text, and still a quick query. */
const PHRASE_LENGTH = 300;

export const IS_WRITE = "way IN ('edit', 'shell', 'mcp')";
export const TRACES =
  'SELECT way, path, session, scope, record, seq, time FROM traces JOIN sessions ON id = session';

function writtenBy(call: Call): { way: Way; path?: string; text: string } | undefined {
  const { action, text, added = '' } = call;
  if (action === 'edit' && PROSE_FILE.test(text)) return { way: action, path: text, text: added };
  if (action === 'mcp' && STORES_TEXT.test(call.tool)) return { way: action, text: added };
  const start = action === 'shell' ? text.slice(0, 2000) : '';
  return WRITES_PROSE.test(start) || RUNS_SCRIPT.test(start) ? { way: 'shell', text } : undefined;
}

/** The words that the record wrote or brought into the context, if they could be a memory's. */
function evidenceIn(record: SessionRecord): ReturnType<typeof writtenBy> {
  if (record.kind === 'call') return writtenBy(record);
  if (record.kind === 'result' && record.recalledBy)
    return { way: `${record.recalledBy}-output`, text: record.text };
  if (record.kind !== 'load' || record.isMention) return undefined;
  const { path, text } = record;
  if (path === undefined) return { way: 'hook', text };
  return PROSE_FILE.test(path) ? { way: 'load', path, text } : undefined;
}

/** Commands and JSON spell a line end as `\n`, and tools number the lines that they show. */
export function withoutMarkup(text: string): string {
  return text.replace(/\\[ntr]|^ *\d+(?:\t|→|: )/gm, ' ');
}

export function indexTraces(
  store: Store,
  { session, seq }: Pick<Trace, 'session' | 'seq'>,
  records: readonly SessionRecord[],
): void {
  const fresh = new Map<number, string>();
  for (const record of records) {
    const found = evidenceIn(record);
    if (!found) continue;
    // Every session loads the same files, so each text is indexed once.
    const hash = idOf(found.text);
    let row = store.value<number>('SELECT row FROM evidence WHERE hash = ?', hash);
    if (row === undefined) {
      row = Number(store.run('INSERT INTO evidence VALUES (NULL, ?)', hash).lastInsertRowid);
      fresh.set(row, found.text);
    }
    store.run(
      'INSERT INTO traces VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)',
      row,
      found.way,
      found.path ?? null,
      session,
      record.id,
      seq,
      record.time,
    );
  }
  // FTS5 writes out a segment whenever another statement comes between two of its rows.
  store.beforeCommit(seq - Number.MAX_SAFE_INTEGER, () => {
    for (const [row, text] of fresh) {
      const tokens = spacedOut(withoutMarkup(text));
      store.run('REPLACE INTO evidence_search (rowid, text) VALUES (?, ?)', row, tokens);
    }
  });
}

/** The traces whose words include the text, newest first. Of a session and its fork, the one that ended first is likelier the origin. */
export function tracesOf(store: Store, text: string, limit = 2000): Trace[] {
  const start =
    text.length > PHRASE_LENGTH ? text.slice(0, PHRASE_LENGTH).replace(/\w*$/, '') : text;
  const phrase = spacedOut(withoutMarkup(start)).replace(/["\0]/g, ' ');
  return store.all<Trace>(
    `${TRACES} WHERE evidence IN (SELECT rowid FROM evidence_search WHERE evidence_search MATCH ?)
     ORDER BY time DESC, last_at LIMIT ?`,
    `"${phrase}"`,
    limit,
  );
}
