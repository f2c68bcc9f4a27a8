import { MemoscopeError } from '../shared/errors.ts';
import { DAY_MS, WEEK_MS } from '../shared/time.ts';

export const MOMENT_FORMS = '2027-01-31, 2027-01-31T14:00, or "3 days ago"';
const UNIT_MS: Record<string, number> = { m: 60e3, h: 3600e3, d: DAY_MS, w: WEEK_MS };

/** A day means its end, in local time. Forms such as 01/02/2027 are refused as ambiguous. */
export function parseMoment(typed: string, now = Date.now()): string {
  const text = typed
    .trim()
    .replace(/^yesterday$/i, '1d')
    .replace(/^now$/i, '0m');
  const [, amount, unit = ''] =
    /^(\d{1,5}) ?(m(?:in|inutes?)?|h(?:ours?)?|d(?:ays?)?|w(?:eeks?)?)(?: ago)?$/.exec(text) ?? [];
  const [, day, clock] = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d.*))?$/.exec(text) ?? [];

  let moment = NaN;
  if (amount !== undefined) moment = now - Number(amount) * (UNIT_MS[unit.charAt(0)] ?? NaN);
  else if (day !== undefined && new Date(day).toJSON()?.startsWith(day)) {
    moment = Date.parse(`${day}T${clock?.replace(' ', '') ?? '23:59:59.999'}`);
  }
  if (!Number.isNaN(moment)) return new Date(moment).toISOString();
  throw new MemoscopeError('invalid', `"${typed}" is not a moment. Write ${MOMENT_FORMS}.`);
}
