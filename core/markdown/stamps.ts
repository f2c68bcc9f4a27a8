const DATE = String.raw`\d{4}[-/]\d\d[-/]\d\d`;
const TIME = String.raw`[T ]\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?(?: ?(?:Z|UTC|[+-]\d\d:?\d\d))?`;

/** The start of a `timestamp | content` line, with or without a list marker. */
export const STAMP = new RegExp(
  String.raw`^ {0,3}(?:[-*+][ \u00a0]{1,4})?\[?(${DATE}(?:${TIME})?)\]?[ \t]{0,8}[|｜][ \t]*`,
);

const MOMENT = new RegExp(`(${DATE})(${TIME})?`);

/** The first date in the text. Without a zone it is local time, as the writer's `date` gave it. */
export function statedTime(text: string): number | undefined {
  const [, date, time = 'T00:00'] = MOMENT.exec(text) ?? [];
  if (date === undefined) return undefined;
  const clock = time.slice(1).replace(' ', '').replace('UTC', 'Z');
  const moment = Date.parse(`${date.replaceAll('/', '-')}T${clock}`);
  return Number.isNaN(moment) ? undefined : moment;
}
