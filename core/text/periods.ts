/** The day or month that a question names, as in "what did we decide in May 2026?". */
import { DAY_MS, WEEK_MS } from '../../shared/time.ts';

const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );
const DAY = String.raw`(\d{1,2})(?:st|nd|rd|th)?\b`;
const IN_WORDS = new RegExp(
  String.raw`(?:\b(in|of|during|since|until) )?(?:\b${DAY}(?: of)? )?\b(${MONTHS.join('|')})\b(?: ${DAY})?,? ?(\d{4})?`,
  'gi',
);
const IN_DIGITS = /(\d{4})(?:-| ?年 ?)(\d\d?)(?:-| ?月 ?)?(?:(\d\d?)(?!\d))?/;

/** Gives the test of whether a stretch of time meets it. People speak of a thing for some days after it. */
export function periodIn(question: string): ((from: number, to: number) => boolean) | undefined {
  const [year, month, day] = datePartsIn(question) ?? [];
  if (month === undefined) return undefined;
  return (from, to) => {
    const inYear = year ?? new Date(to).getFullYear();
    const start = new Date(inYear, month, day ?? 1).getTime();
    const end = day === undefined ? new Date(inYear, month + 1).getTime() : start + DAY_MS;
    return from < end + WEEK_MS && to >= start - DAY_MS;
  };
}

function datePartsIn(question: string): (number | undefined)[] | undefined {
  const numberOf = (digits?: string): number | undefined =>
    digits === undefined ? undefined : Number(digits);
  const [, digitYear, digitMonth, digitDay] = IN_DIGITS.exec(question) ?? [];
  if (digitYear !== undefined)
    return [Number(digitYear), Number(digitMonth) - 1, numberOf(digitDay)];
  for (const [, preposition, before, name = '', after, year] of question.matchAll(IN_WORDS)) {
    // "May" and "march" are verbs too.
    if (preposition ?? before ?? after ?? year)
      return [numberOf(year), MONTHS.indexOf(name.toLowerCase()), numberOf(before ?? after)];
  }
  return undefined;
}
