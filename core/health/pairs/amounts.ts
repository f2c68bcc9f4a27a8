/** The numbers of a statement, in a form that is the same however they are written. */
import type { Span } from '../../../shared/session-views.ts';
import { hanNumber, NUMBER_WORDS } from '../../text/terms.ts';

export interface Amount {
  /** In the dimension's base unit. A version keeps its dots. */
  value: string;
  /** Empty for a bare number. */
  dimension: string;
  span: Span;
}

const DAY = 864e5;
const UNITS: [spelling: string, dimension: string, factor: number][] = [
  ['ms|msecs?|milliseconds?|毫秒', 'time', 1],
  ['s|secs?|seconds?|秒钟?', 'time', 1e3],
  ['[uµμ]s|microseconds?|微秒', 'time', 1e-3],
  ['mins?|minutes?|分钟', 'time', 6e4],
  ['h|hrs?|hours?|个?小时', 'time', 36e5],
  ['d|(?:business |working )?days?|nights?|天|个?工作日', 'time', DAY],
  ['weeks?|周|个?星期', 'time', 7 * DAY],
  ['fortnights?', 'time', 14 * DAY],
  ['months?|个月', 'time', 30 * DAY],
  ['quarters?|个?季度', 'time', 90 * DAY],
  ['years?|年', 'time', 365 * DAY],
  ['bytes?|个?字节', 'size', 1],
  ['ki?b|ki|kilobytes?', 'size', 1e3],
  ['mi?b|mi|megabytes?|megs?|兆', 'size', 1e6],
  ['gi?b?|gigabytes?|gigs?', 'size', 1e9],
  ['ti?b|terabytes?', 'size', 1e12],
  ['%|％|percent|per cent', 'percent', 1],
  ['hz|fps', 'frequency', 1],
  ['khz', 'frequency', 1e3],
  ['mhz', 'frequency', 1e6],
  ['ghz', 'frequency', 1e9],
  ['r?px|pixels?|dp|pt|像素', 'pixels', 1],
  ['mm|millimet(?:er|re)s?|毫米', 'distance', 1],
  ['cm|centimet(?:er|re)s?|厘米', 'distance', 10],
  ['met(?:er|re)s?|米', 'distance', 1e3],
  ['km|kilomet(?:er|re)s?|公里|千米', 'distance', 1e6],
  ['grams?|克', 'mass', 1],
  ['kg|kilos?|kilograms?|公斤|千克', 'mass', 1e3],
  ['°c?|℃|degrees?|摄氏度|度', 'degrees', 1],
  ['mv|millivolts?|毫伏', 'voltage', 1],
  ['v|volts?|伏特?', 'voltage', 1e3],
  ['kbps', 'bitrate', 1],
  ['mbps', 'bitrate', 1e3],
  ['元|块钱?|yuan|dollars?|usd|euros?|eur|美元|欧元', 'money', 1],
  ['k|thousand', '', 1e3],
  ['hundred', '', 100],
  ['million', '', 1e6],
];
const WORDS = new Map([
  ...NUMBER_WORDS,
  ...Object.entries({ fourteen: '14', sixteen: '16', forty: '40', sixty: '60', eighty: '80' }),
  ...Object.entries({ ninety: '90', hundred: '100', once: '1', 'a single': '1', 半: '0.5' }),
  ...Object.entries({ thirteen: '13', eighteen: '18', seventy: '70', 'a dozen': '12' }),
  ['half an', '0.5'],
  ['half a', '0.5'],
]);
const POWERS: Partial<Record<string, number>> = { 百: 100, 千: 1e3, 万: 1e4 };
const HAN = '[二三四五六七八九]?十[一二三四五六七八九]?|[一两二三四五六七八九半]';
const UNIT = `(?:${UNITS.map(([spelling]) => `(${spelling})`).join('|')})(?![a-z\\d])`;
/** These are a number only before a unit: "a week", "per minute". */
const ONE = String.raw`\b(?:an?|per|every|each)(?= [a-z]{3})|每(?!周(?:[二三四五六日]|一(?!次))|星期)|(?<=[a-z\d])/(?=s\b|sec|min|h|day)`;
const AMOUNT = new RegExp(
  String.raw`(?:(?<![\w.#第])(?<![a-z]-)(\d+(?:[,_]\d{3})*(?:\.\d+)*(?:e-?\d+)?)|\b(${[...WORDS.keys()].join('|')})\b|(?<![第周期统唯单同之])(?!三元[表运组]|二次[确验开校封])(${HAN})|(${ONE}))(?: ?([百千万])(?![克米]))?(?:[ -]?${UNIT})?`,
  'gi',
);
const CLOCK =
  /(?<![\w.:])(?:(\d\d?)(?::(\d\d))? ?([ap])\.?m\b|(\d\d?):(\d\d)(?![\d:]))|(?:(凌晨|早上|上午)|(下午|晚上))? ?(\d\d?|十[一二]?|[一两三四五六七八九]) ?点(半)?/gi;
/** 万分之三 */
const FRACTION = new RegExp(String.raw`([百千万])分之 ?(\d+(?:\.\d+)?|${HAN})`, 'g');
const DENOMINATORS = ['half', 'third', 'quarter', 'fifth', 'tenth'];
const SHARE = new RegExp(
  String.raw`\b(?:(a|one|two|three)[ -])?(${DENOMINATORS.join('|')})s?(?= of\b| the\b)|(${HAN})分之(${HAN})|(一半)|([一两二三四五六七八九])成(?![功员本])`,
  'gi',
);
const PERIODS: [spelling: string, length: number][] = [
  [String.raw`\bhourly`, 36e5],
  [String.raw`\b(?:daily|nightly)|每天晚上|每[日晚]`, DAY],
  [String.raw`\bweekly`, 7 * DAY],
  [String.raw`\bmonthly|每月`, 30 * DAY],
  [String.raw`\bquarterly`, 90 * DAY],
  [String.raw`\b(?:yearly|annually)`, 365 * DAY],
];
const PERIOD = new RegExp(PERIODS.map(([spelling]) => `(${spelling})`).join('|'), 'gi');
/** Any other unit that is joined to its number: 5V, 48dB. With these, a number is a name: 4xx, 2FA, 1st. */
const SYMBOL = /^(?!(?:[mpx]|xx|fa|st|nd|rd|th)\b)[a-z]{1,4}(?![\w-])/i;
/** A Chinese numeral is a number before one of these, and otherwise part of a word. */
const COUNTED = /^(?:[次个位条笔行倍层人名台份张格件本页套箱篇轮辆]|空格)/;
/** "One" is mostly an article or a pronoun. It counts after a bound, or where people are counted. */
const PEOPLE = /^ (?:review|approv|maintainer)|^(?:个?人|[位名])/;
const BEFORE_ONE =
  /(?:\b(?:least|most|only|exactly|than|to|needs?|requires?|just)|至[少多]|最[少多]|只|仅|需要?|超过|重试|(?:只|仅|最多|限)\p{Script=Han}{1,5}) ?$/iu;

/** Far quicker than the patterns above, and most statements fail it. */
const MAY_COUNT = new RegExp(
  String.raw`[/\u4e00-\u9fff]|ly\b|\b(?:\d|(?:an?|per|every|each|half|${[...WORDS.keys()].join('|')})\b)`,
  'i',
);

/** In the order of the text. */
export function amountsIn(text: string): Amount[] {
  if (!MAY_COUNT.test(text)) return [];
  const found: Amount[] = [];
  const add = (
    { 0: whole, index }: RegExpExecArray,
    value: number | string,
    dimension: string,
  ): void => {
    const end = index + whole.length;
    if (found.every(({ span }) => end <= span[0] || span[1] <= index))
      found.push({
        value: String(value),
        dimension,
        span: [index, end],
      });
  };
  if (/\d|点/.test(text))
    for (const match of matchesOf(CLOCK, text))
      if (!/^ ?[一1] ?点$/.test(match[0])) add(match, minutesOf(match), 'clock');
  for (const match of matchesOf(FRACTION, text)) {
    const [, power = '', parts = ''] = match;
    add(match, (100 * (Number(parts) || hanNumber(parts))) / (POWERS[power] ?? 1), 'percent');
  }
  for (const match of matchesOf(SHARE, text))
    add(match, Math.round(100 * shareOf(match)), 'percent');
  for (const match of matchesOf(PERIOD, text))
    add(match, PERIODS[match.slice(1).findIndex(Boolean)]?.[1] ?? 0, 'time');
  for (const match of matchesOf(AMOUNT, text)) {
    const [whole, digits, word, han, one, power, ...units] = match;
    const [, dimension = '', factor] = UNITS[units.findIndex(Boolean)] ?? [];
    const written = digits ?? word ?? han ?? one ?? '';
    const figure =
      (digits && figureOf(digits)) ??
      WORDS.get(written.toLowerCase()) ??
      String(han ? hanNumber(han) : 1);
    const after = text.slice(match.index + whole.length);
    const symbol = digits && !factor ? SYMBOL.exec(after)?.[0] : undefined;
    const times = POWERS[power ?? ''];
    if (factor || (times && !one))
      add(match, Number(figure) * (times ?? 1) * (factor ?? 1), dimension);
    else if (digits && /[$€£¥￥]/.test(text.charAt(match.index - 1)))
      add(match, Number(figure), 'money');
    else if (digits && /^M(?![a-zA-Z])/.test(after))
      add(Object.assign(match, [`${whole}M`]), Number(figure) * 1e6, 'size');
    else if (symbol) add(Object.assign(match, [whole + symbol]), figure, symbol.toLowerCase());
    else if (one || (han && !COUNTED.test(after)) || /^(?!m\b|x\b)[a-z_]/i.test(after)) continue;
    else if (
      digits ||
      Number(figure) > 1 ||
      word === 'a single' ||
      BEFORE_ONE.test(text.slice(0, match.index)) ||
      PEOPLE.test(after)
    )
      add(match, figure, '');
  }
  return found.sort((a, b) => a.span[0] - b.span[0]);
}

/** `matchAll` copies its pattern for every text, and these are long. */
function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

function shareOf([
  ,
  count = '',
  name,
  whole,
  parts = '',
  half,
  tenths = '',
]: RegExpExecArray): number {
  if (whole) return hanNumber(parts) / hanNumber(whole);
  if (!name) return half ? 0.5 : hanNumber(tenths) / 10;
  const denominator = [2, 3, 4, 5, 10][DENOMINATORS.indexOf(name.toLowerCase())] ?? 1;
  return Number(WORDS.get(count.toLowerCase()) ?? 1) / denominator;
}

function figureOf(digits: string): string {
  const plain = digits.replace(/[,_]/g, '');
  return /e/i.test(plain) ? String(Number(plain)) : plain;
}

function minutesOf(match: RegExpExecArray): number {
  const [, hour, minutes, half, plainHour, plainMinutes, , late, hanHour = '', hanHalf] = match;
  if (half) return ((Number(hour) % 12) + (/p/i.test(half) ? 12 : 0)) * 60 + Number(minutes ?? 0);
  if (plainHour) return Number(plainHour) * 60 + Number(plainMinutes);
  const hours = Number(hanHour) || (hanHour > '9' ? hanNumber(hanHour) : 0);
  return (late && hours < 12 ? hours + 12 : hours) * 60 + (hanHalf ? 30 : 0);
}
