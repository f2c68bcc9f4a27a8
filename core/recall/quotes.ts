/** The person's statements as dated quotes, for giving back to an agent. */
import type { Standing } from '../../shared/session-views.ts';
import { isoTime } from '../../shared/time.ts';
import type { Follower } from '../receipts/standing.ts';
import { STANDING, weightOf } from '../receipts/weight.ts';

const QUOTES = 10;
/** The proxy asks with every request, so only the weightiest statements are compared and ranked. */
const CANDIDATES = 40;

/** The most important first. */
export function quotesOf(
  follower: Follower,
  wanted: Standing[],
  isNeeded = (_text: string): boolean => true,
): string[] {
  const { account } = follower;
  return account
    .items('user')
    .map((item) => ({ item, weight: weightOf(item) }))
    .filter(({ weight }) => weight >= STANDING)
    .sort((a, b) => b.weight - a.weight)
    .values()
    .map(({ item }) => item)
    .filter((item) => isNeeded(item.text))
    .filter((item) => account.assess(item).isStanding && !account.assess(item).sequel)
    .filter((item) => wanted.includes(follower.standing(item).standing))
    .take(CANDIDATES)
    .toArray()
    .sort((a, b) => account.assess(b).score - account.assess(a).score)
    .slice(0, QUOTES)
    .map(({ text, question, sayings: [{ line }] }) => {
      const asked = question === undefined ? '' : `, asked “${question}”`;
      return `${isoTime(line.time).slice(0, 10)}${asked}: “${text}”`;
    });
}
