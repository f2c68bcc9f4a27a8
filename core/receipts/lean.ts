/** Only the lines that the person's losses at the latest compaction depend on. A session can be a gigabyte. */
import type { Store } from '../ledger/store.ts';
import { linesAt, type Line } from '../sessions/outline.ts';
import { passagesOf, recordAt } from '../sessions/passage.ts';
import { messageIdOf } from '../sessions/records.ts';

export function leanLines(store: Store, session: string): Line[] {
  const latest = store.all<{ record: string; seq: number }>(
    `SELECT record, seq FROM compactions
     WHERE session = ? AND seq = (SELECT max(seq) FROM compactions WHERE session = ?)`,
    session,
    session,
  );
  const compactions = latest
    .map(({ seq, record }) => recordAt(store, seq, record))
    .filter((record) => record?.kind === 'compaction');
  const carried = new Set(compactions.flatMap((compaction) => compaction.carried));
  const lines: Line[] = [];
  let isRecent = false;
  /** What the agent did last, which a short reply may answer. */
  let before: Line | undefined;

  for (const seq of passagesOf(store, session)) {
    for (const line of linesAt(store, session, seq)) {
      const id = messageIdOf(line);
      isRecent ||=
        seq === latest[0]?.seq || compactions.some(({ carriedFrom }) => carriedFrom === id);
      const isNeeded =
        isRecent ||
        carried.has(id) ||
        ['prompt', 'withdrawal', 'compaction'].includes(line.kind) ||
        lines.length === 0;
      if (isNeeded) lines.push(...(before ? [before] : []), line);
      before = isNeeded ? undefined : line.kind === 'reply' || line.kind === 'call' ? line : before;
    }
  }
  return lines;
}
