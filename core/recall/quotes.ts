/** The person's statements as dated quotes, for giving back to an agent. */
import type { Standing } from '../../shared/session-views.ts';
import { isoTime } from '../memories/view.ts';
import type { Follower } from '../receipts/standing.ts';

const QUOTES = 10;

/** The most important first. */
export function quotesOf(
  follower: Follower,
  wanted: Standing[],
  isNeeded = (_text: string): boolean => true,
): string[] {
  const { account } = follower;
  return account
    .items('user')
    .filter((item) => account.assess(item).isStanding && !account.assess(item).sequel)
    .sort((a, b) => account.assess(b).score - account.assess(a).score)
    .values()
    .filter((item) => wanted.includes(follower.standing(item).standing) && isNeeded(item.text))
    .take(QUOTES)
    .map(({ text, question, sayings: [{ line }] }) => {
      const asked = question === undefined ? '' : `, asked “${question}”`;
      return `${isoTime(line.time).slice(0, 10)}${asked}: “${text}”`;
    })
    .toArray();
}
