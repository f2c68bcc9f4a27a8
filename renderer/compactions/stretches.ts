import type { Compaction, SessionDetail } from '../../shared/session-views.ts';
import { runsOf } from '../list/runs.ts';
import { isTrim } from '../../shared/triggers.ts';

/** In a session with more compactions than this, trims in a row are shown as one. */
const MOST_SHOWN_APART = 4;

/** The part of a session up to a compaction, or up to the last of a run of trims. */
export interface Stretch {
  /** Context in use, in order. Empty where the harness recorded none. */
  tokens: number[];
  /** The last stretch has none. */
  compactions: Compaction[];
}

function groupsOf(compactions: Compaction[]): Compaction[][] {
  const isCrowded = compactions.length > MOST_SHOWN_APART;
  return runsOf(compactions, (earlier, later) => isCrowded && isTrim(earlier) && isTrim(later));
}

/** The numbers of the compactions that get a column: of a run of trims, only the last. */
export function columnNumbers(compactions: Compaction[]): number[] {
  return groupsOf(compactions).flatMap((group) => group.at(-1)?.number ?? []);
}

export function stretchesOf({
  compactions,
  usage,
}: Pick<SessionDetail, 'compactions' | 'usage'>): Stretch[] {
  const points = Map.groupBy(usage, ({ after }) => after);
  const usageAfter = (count: number): number[] =>
    (points.get(count) ?? []).map(({ tokens }) => tokens);
  return [...groupsOf(compactions), []].map((group) => {
    const countBefore = (group[0]?.number ?? compactions.length + 1) - 1;
    const tokens = [
      compactions[countBefore - 1]?.tokensAfter,
      ...usageAfter(countBefore),
      ...group.slice(0, -1).flatMap(({ number }) => usageAfter(number)),
      group.at(-1)?.tokensBefore,
    ];
    return { tokens: tokens.filter((count) => typeof count === 'number'), compactions: group };
  });
}
