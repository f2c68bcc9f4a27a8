/** The person's statements as dated quotes, for giving back to an agent. */
import type { Standing } from '../../shared/session-views.ts';
import { isoTime } from '../../shared/time.ts';
import type { Follower } from '../receipts/standing.ts';
import { STANDING, weightOf } from '../receipts/weight.ts';

const QUOTES = 10;
/** The proxy asks with every request, so only the weightiest statements are compared and ranked. */
const CANDIDATES = 40;

export interface Quote {
  text: string;
  /** How many of the session's statements were made before it. */
  position: number;
}

/** The most important first. */
export function quotesOf(
  follower: Follower,
  wanted: Standing[],
  isNeeded = (_text: string): boolean => true,
): Quote[] {
  const { account } = follower;
  return account
    .items('user')
    .map((item, position) => ({ item, position, weight: weightOf(item) }))
    .filter(({ weight }) => weight >= STANDING)
    .sort((a, b) => b.weight - a.weight)
    .values()
    .filter(({ item }) => isNeeded(item.text))
    .filter(({ item }) => account.assess(item).isStanding && !account.assess(item).sequel)
    .filter(({ item }) => wanted.includes(follower.standing(item).standing))
    .take(CANDIDATES)
    .toArray()
    .sort((a, b) => account.assess(b.item).score - account.assess(a.item).score)
    .slice(0, QUOTES)
    .map(({ item: { text, question, sayings }, position }) => {
      const asked = question === undefined ? '' : `, asked “${question}”`;
      return { text: `${isoTime(sayings[0].line.time).slice(0, 10)}${asked}: “${text}”`, position };
    });
}
