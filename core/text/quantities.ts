/** Amounts with a unit, in a form that is the same however they are written: "60 s" and "1 minute". */
import type { Span } from '../../shared/session-views.ts';
import { hanNumber, NUMBER_WORDS } from './terms.ts';

export interface Quantity {
  /** It starts with a digit, as the term of a number does. */
  term: string;
  /** The number as it was written, without its unit. */
  figure: string;
  /** Quantities with the same one can be compared. */
  dimension: string;
  span: Span;
}

const UNITS: [spelling: string, base: string, factor: number][] = [
  ['ms|msecs?|milliseconds?|毫秒', 'ms', 1],
  ['s|secs?|seconds?|秒钟?', 'ms', 1e3],
  ['mins?|minutes?|分钟', 'ms', 6e4],
  ['h|hrs?|hours?|个?小时', 'ms', 36e5],
  ['d|days?|天', 'ms', 864e5],
  ['weeks?|周', 'ms', 7 * 864e5],
  ['ki?b|kilobytes?', 'B', 1e3],
  ['mi?b|megabytes?', 'B', 1e6],
  ['gi?b|gigabytes?', 'B', 1e9],
  ['ti?b|terabytes?', 'B', 1e12],
  ['k|thousand', '', 1e3],
  ['万', '', 1e4],
  ['million', '', 1e6],
];
const SPELLINGS = UNITS.map(([spelling]) => `(${spelling})`).join('|');
const AMOUNT = new RegExp(
  String.raw`(?<![\w.:,])(\d+(?:,\d{3})*(?:\.\d+)?|[二三四五六七八九]?十[一二三四五六七八九]?|[两二三四五六七八九]|(?:${[...NUMBER_WORDS.keys()].join('|')})\b)[ -]?(?:${SPELLINGS})(?![a-z\d])`,
  'gi',
);
const CLOCK = /(?<![\w.:])(\d\d?)(?:(?::(\d\d))? ?([ap])\.?m\b|:(\d\d)(?![\d:]))/gi;

export function quantitiesIn(text: string): Quantity[] {
  const spanOf = ({ 0: found, index }: RegExpExecArray): Span => [index, index + found.length];
  const amounts = Array.from(text.matchAll(AMOUNT), (match): Quantity => {
    const [, written = '', ...units] = match;
    const [, base, factor] = UNITS[units.findIndex(Boolean)] as (typeof UNITS)[number];
    const figure =
      written > '\u3000'
        ? String(hanNumber(written))
        : (NUMBER_WORDS.get(written.toLowerCase()) ?? written.replaceAll(',', ''));
    return {
      term: `${Number(figure) * factor}${base}`,
      figure,
      dimension: base,
      span: spanOf(match),
    };
  });
  const times = Array.from(text.matchAll(CLOCK), (match): Quantity => {
    const [, figure = '', minutes = '00', half, plainMinutes] = match;
    const hour = half ? (Number(figure) % 12) + (/p/i.test(half) ? 12 : 0) : Number(figure);
    return {
      term: `${hour}:${plainMinutes ?? minutes}`,
      figure,
      dimension: 'clock',
      span: spanOf(match),
    };
  });
  return [...amounts, ...times];
}
