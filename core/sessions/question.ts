/** Ranks messages for a question, whose words are spread over a stretch of a conversation and rarely all in one message. */
import type { Store } from '../ledger/store.ts';
import { periodIn } from '../text/periods.ts';

export interface Hit {
  row: number;
  session: string;
  /** The message's BM25 for one word. */
  weight: number;
}

/** The share of a word's weight that the messages next to it get, by distance. An answer follows its question. */
const NEARBY = [1, 0.8, 0.6, 0.4];
const SATURATION = 1.2;
const LENGTH_SHARE = 0.75;
/** For a session in the period that the question names. */
const PERIOD_BONUS = 6;

/** `hitsByWord` has each word's matches. Gives the best message of each session, best first, and then the others. */
export function rankForQuestion(
  store: Store,
  question: string,
  hitsByWord: Hit[][],
): Omit<Hit, 'weight'>[] {
  const sessionScores = scoreSessions(store, question, hitsByWord);
  const messages = new Map(
    hitsByWord.flat().map(({ row, session }) => [row, { row, session, score: 0 }]),
  );
  for (const hits of hitsByWord) {
    const shares = new Map<number, number>();
    for (const { row, weight } of hits) {
      for (const [distance, share] of NEARBY.entries())
        for (const near of [row - distance, row + distance])
          if (messages.has(near)) shares.set(near, Math.max(shares.get(near) ?? 0, weight * share));
    }
    for (const [row, share] of shares) (messages.get(row) as { score: number }).score += share;
  }

  const total = ({ session, score }: { session: string; score: number }): number =>
    score + (sessionScores.get(session) ?? 0);
  const ranked = [...messages.values()].sort((a, b) => total(b) - total(a) || b.row - a.row);
  const firsts = new Set(
    Array.from(Map.groupBy(ranked, ({ session }) => session).values(), ([first]) => first),
  );
  return [
    ...ranked.filter((each) => firsts.has(each)),
    ...ranked.filter((each) => !firsts.has(each)),
  ];
}

/** BM25 again, with a session as the document and a message as the unit. */
function scoreSessions(store: Store, question: string, hitsByWord: Hit[][]): Map<string, number> {
  const rows = store.all<{ id: string; records: number; startedAt: number; lastAt: number }>(
    `SELECT id, records, started_at AS startedAt, last_at AS lastAt FROM sessions WHERE id IN (SELECT value FROM json_each(?))`,
    JSON.stringify([...new Set(hitsByWord.flat().map(({ session }) => session))]),
  );
  const average = rows.reduce((sum, { records }) => sum + records + 1, 0) / rows.length;
  const counts = hitsByWord.map((hits) => Map.groupBy(hits, ({ session }) => session));
  const isInPeriod = periodIn(question);

  return new Map(
    rows.map(({ id, records, startedAt, lastAt }) => {
      const damping = SATURATION * (1 - LENGTH_SHARE + (LENGTH_SHARE * (records + 1)) / average);
      const words = counts.reduce((sum, bySession) => {
        const count = bySession.get(id)?.length ?? 0;
        const rarity = Math.log(1 + (rows.length - bySession.size + 0.5) / (bySession.size + 0.5));
        return sum + (rarity * count * (SATURATION + 1)) / (count + damping);
      }, 0);
      return [id, words + (isInPeriod?.(startedAt, lastAt) ? PERIOD_BONUS : 0)];
    }),
  );
}
