import type { Fields } from '../../shared/model.ts';
import { findSecrets } from './detect.ts';

export const PLACEHOLDER = /\[redacted(?: (\d+))?\]/g;

/** Swaps the secrets of one entry for numbered placeholders, and back. */
export interface Redactor {
  hide: (text: string) => string;
  /** A placeholder that stands for no secret here stays as it is. */
  reveal: (text: string) => string;
  secrets: string[];
}

const NOTHING_TO_HIDE: Redactor = { hide: (text) => text, reveal: (text) => text, secrets: [] };

/** A file's list of secrets serves each of its entries, so its pattern is compiled once. */
const patterns = new WeakMap<string[], RegExp>();

function patternOf(candidates: string[]): RegExp {
  return patterns.getOrInsertComputed(candidates, () => {
    // Longest first, so that a secret inside another does not leave the rest of that one showing.
    const sorted = candidates.toSorted((a, b) => b.length - a.length);
    return new RegExp(sorted.map((secret) => RegExp.escape(secret)).join('|'), 'g');
  });
}

/** Numbers the candidates that `text` contains, in the order that it has them. */
export function redactorFor(text: string, candidates: string[]): Redactor {
  if (candidates.length === 0) return NOTHING_TO_HIDE;
  const pattern = patternOf(candidates);
  const secrets = [...new Set(text.match(pattern))];
  const numbers = new Map(secrets.map((secret, index) => [secret, index + 1]));
  return {
    secrets,
    hide: (raw) =>
      raw.replace(pattern, (secret) => {
        const number = numbers.get(secret) ?? 0;
        return number > 1 ? `[redacted ${number}]` : '[redacted]';
      }),
    reveal: (hidden) =>
      hidden.replace(PLACEHOLDER, (placeholder, number?: string) => {
        return secrets[Number(number ?? 1) - 1] ?? placeholder;
      }),
  };
}

/** A secret of several lines is hidden line by line, since entries re-indent their text. */
export async function secretsIn(text: string): Promise<string[]> {
  const lines = (await findSecrets(text)).flatMap((secret) => secret.split(/\s*[\r\n]\s*/));
  return lines.filter((line) => line.length >= 4 && !/^-----[A-Z ]+-----$/.test(line));
}

/** A redactor for text that a person or an agent supplies. */
export async function redactorOf(
  fields: Fields,
  ...others: (string | undefined)[]
): Promise<Redactor> {
  // A field's name can be what marks its value as a secret.
  const labelled = Object.entries(fields).map(([name, value]) => `${name}: ${value}`);
  const text = [...labelled, ...others].join('\n');
  return redactorFor(text, await secretsIn(text));
}

export function hideFields(fields: Fields, { hide }: Pick<Redactor, 'hide'>): Fields {
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [hide(name), hide(value)]),
  );
}
