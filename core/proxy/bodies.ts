/** Turns the bytes of requests and responses into JSON, and back. */
import * as zlib from 'node:zlib';
import { isObject, parseJson, type Json } from '../json.ts';
import { LIMITS } from '../limits.ts';

export interface Body {
  bytes: Uint8Array;
  /** Its `Content-Encoding`. */
  encoding?: string;
}

const DECODERS: Record<
  string,
  (bytes: Uint8Array, options: { maxOutputLength: number }) => Buffer
> = {
  gzip: zlib.unzipSync,
  deflate: zlib.unzipSync,
  br: zlib.brotliDecompressSync,
  zstd: zlib.zstdDecompressSync,
};

export function textOfBody({ bytes, encoding = '' }: Body): string {
  const decoded = DECODERS[encoding]?.(bytes, { maxOutputLength: LIMITS.proxiedBytes }) ?? bytes;
  return new TextDecoder().decode(decoded);
}

/** A number that would be written otherwise, such as a 64-bit seed or 1.0, keeps its spelling. */
export function parseExactly(text: string): unknown {
  const keepSpelling = (
    _: string,
    value: unknown,
    { source }: { source?: string } = {},
  ): unknown =>
    typeof value === 'number' && source !== undefined && source !== String(value)
      ? JSON.rawJSON(source)
      : value;
  return JSON.parse(text, keepSpelling);
}

/** The events of a stream, or the one object of a plain response. */
export function eventsIn(text: string): Json[] {
  const whole = parseJson(text);
  const parsed = whole
    ? [whole]
    : // A pattern's own line ends include U+2028, which JSON leaves as it is.
      text
        .split(/[\r\n]/)
        .map((line) => line.startsWith('data:') && parseJson(line.slice('data:'.length)));
  return parsed.filter(isObject);
}
