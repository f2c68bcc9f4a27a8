export const DAY_MS = 86_400_000;
export const WEEK_MS = 7 * DAY_MS;

export function isoTime(time: number): string {
  return new Date(time).toISOString();
}
