/** Finds purged texts inside others. Only letters and digits count, so markup, case and wrapping do not hide one. */
import type { Span } from '../../shared/session-views.ts';
import { idOf } from '../ledger/ids.ts';
import type { Fingerprint } from '../ledger/purge-events.ts';

export const PURGED = '[purged]';

const BACKSLASH = 92;
const PUNCTUATION: Span[] = [
  [0x80, 0xbf],
  [0x2000, 0x2bff],
  [0x3000, 0x303f],
  [0xfe00, 0xff0f],
  [0xff1a, 0xff20],
];

function isAlphanumeric(code: number): boolean {
  return (code >= 48 && code <= 57) || ((code | 32) >= 97 && (code | 32) <= 122);
}

/** Where the text's letters and digits stand. Commands and JSON spell a line end as `\n`. */
function letterPositions(text: string): number[] {
  const positions: number[] = [];
  for (let index = 0; index < text.length; index += 1) {
    const code = text.charCodeAt(index);
    if (code === BACKSLASH && 'nrt'.includes(text.charAt(index + 1))) index += 1;
    else if (
      code < 0x80
        ? isAlphanumeric(code)
        : !PUNCTUATION.some(([from, to]) => code >= from && code <= to)
    )
      positions.push(index);
  }
  return positions;
}

/** The fewest letters that can be told from others. A Chinese name has two or three. */
function shortestFrom(code: number): number {
  return code >= 0x3040 ? 2 : 4;
}

/** Sixteen bits are enough to skip nearly every word. */
function anchorAt(text: string, positions: number[], start: number): number {
  let hash = 0;
  const end = start + shortestFrom(text.charCodeAt(positions[start] ?? 0));
  for (let index = start; index < end; index += 1) {
    const code = text.charCodeAt(positions[index] ?? 0);
    hash = Math.imul(hash + (code < 0x80 ? code | 32 : code), 0x9e3779b1);
  }
  return hash >>> 16;
}

function digestOf(text: string, positions: number[]): string {
  return idOf(
    positions
      .map((index) => text.charAt(index))
      .join('')
      .toLowerCase(),
  );
}

export function letterCount(text: string): number {
  return letterPositions(text).length;
}

/** Nothing for a text that is too short to be told from others. */
export function fingerprintOf(text: string): Fingerprint | undefined {
  const positions = letterPositions(text);
  if (positions.length < shortestFrom(text.charCodeAt(positions[0] ?? 0))) return undefined;
  return [anchorAt(text, positions, 0), positions.length, digestOf(text, positions)];
}

/** Gives the function that puts a placeholder for each of the texts. */
export function scrubberOf(fingerprints: Fingerprint[]): (text: string) => string {
  const longestFirst = fingerprints.toSorted((a, b) => b[1] - a[1]);
  const byAnchor = Map.groupBy(longestFirst, ([anchor]) => anchor);
  const shortest = longestFirst.at(-1)?.[1] ?? Infinity;

  return (text) => {
    if (text.length < shortest) return text;
    const positions = letterPositions(text);
    // "Port 80" is not in "port 8080".
    const splitsAWord = (next: number): boolean => {
      const [before = -2, after = -2] = [positions[next - 1], positions[next]];
      return (
        after === before + 1 &&
        isAlphanumeric(text.charCodeAt(before)) &&
        isAlphanumeric(text.charCodeAt(after))
      );
    };
    let [scrubbed, copiedTo] = ['', 0];
    for (let start = 0; start + shortest <= positions.length; start += 1) {
      if (splitsAWord(start)) continue;
      const [, length] =
        byAnchor
          .get(anchorAt(text, positions, start))
          ?.find(
            ([, size, digest]) =>
              start + size <= positions.length &&
              !splitsAWord(start + size) &&
              digestOf(text, positions.slice(start, start + size)) === digest,
          ) ?? [];
      if (length === undefined) continue;
      scrubbed += text.slice(copiedTo, positions[start]) + PURGED;
      start += length - 1;
      copiedTo = (positions[start] ?? 0) + 1;
    }
    return copiedTo === 0 ? text : scrubbed + text.slice(copiedTo);
  };
}
