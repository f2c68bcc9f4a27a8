import type { Compaction, SessionDetail } from '../../shared/session-views.ts';

/** The part of a session between two compactions. */
export interface Stretch {
  /** Context in use, in order. Empty where the harness recorded none. */
  tokens: number[];
  /** What ended it. The last stretch has none. */
  compaction: Compaction | undefined;
}

export function stretchesOf({
  compactions,
  usage,
}: Pick<SessionDetail, 'compactions' | 'usage'>): Stretch[] {
  const points = Map.groupBy(usage, ({ after }) => after);
  return [...compactions, undefined].map((compaction, index) => ({
    tokens: [
      compactions[index - 1]?.tokensAfter,
      ...(points.get(index) ?? []).map(({ tokens }) => tokens),
      compaction?.tokensBefore,
    ].filter((tokens) => typeof tokens === 'number'),
    compaction,
  }));
}
