/** Between times and the local minutes that a date field holds. */

export function localMinute(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** The end, so that what happened within the minute counts. Undefined for an unfinished field. */
export function endOfMinute(minute: string): string | undefined {
  const start = Date.parse(minute);
  return Number.isNaN(start) ? undefined : new Date(start + 59_999).toISOString();
}
