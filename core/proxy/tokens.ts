import { tokensIn } from '../recall/text.ts';

/** About what the APIs count for a large picture. */
const MEDIA_TOKENS = 1600;
/** Longer than any signature of a thinking block, which does cost tokens. */
const MEDIA_LENGTH = 2000;
const ENCODED_MEDIA = /^(?:data:[\w/.+-]+;base64,)?[\w+/]{1000}/;
const MEDIA_KEYS = new Set(['data', 'url', 'image_url', 'file_data']);

/** An estimate, which errs on the high side for prose. */
export function tokensOf(value: unknown, key = ''): number {
  if (typeof value === 'string') {
    const isMedia = MEDIA_KEYS.has(key) && value.length > MEDIA_LENGTH && ENCODED_MEDIA.test(value);
    return isMedia ? MEDIA_TOKENS : tokensOfText(value);
  }
  if (typeof value !== 'object' || value === null) return 1;
  let sum = 1;
  for (const [name, inner] of Object.entries(value)) {
    // Clients move this mark with every request, which must not move the point of a trim.
    if (name !== 'cache_control')
      sum += (Array.isArray(value) ? 0 : 1 + name.length / 4) + tokensOf(inner, name);
  }
  return sum;
}

/** Logs, ids and code split into many more tokens than their length suggests: about one for each change of character class. */
export function tokensOfText(text: string): number {
  let [pieces, previous] = [0, 'space'];
  for (let index = 0; index < text.length; index += 1) {
    const kind = classOf(text.charCodeAt(index));
    if (kind !== previous && kind !== 'space') pieces += 1;
    previous = kind;
  }
  return Math.max(pieces, tokensIn(text));
}

function classOf(code: number): string {
  if (code === 32) return 'space';
  if (code >= 48 && code <= 57) return 'digit';
  return (code | 32) >= 97 && (code | 32) <= 122 ? 'letter' : 'other';
}
