/** Lookup keys: equal for texts that differ only in how they were typed. */
import { idOf } from '../ledger/ids.ts';

/** Single-spaced ASCII without emphasis, as most memories are. */
const IS_PLAIN = /^(?! )(?!.*(?:  | $))[ -)+-_a-~]*$/;

export function normalise(text: string): string {
  const plain = IS_PLAIN.test(text)
    ? text.toLowerCase()
    : text
        .normalize('NFKC')
        .toLowerCase()
        .replace(/\*\*|`|[\u00ad\u200b-\u200f\u2060\ufeff]/g, '')
        .replace(/[‘’]/g, "'")
        .replace(/[“”]/g, '"')
        .replace(/\s+/g, ' ')
        .trim();
  let end = plain.length;
  while (end > 1 && '.!;, 。।'.includes(plain.charAt(end - 1))) end -= 1;
  return plain.slice(0, end);
}

/** A command's short options. Case counts in them: `-d` is not `-D`. */
export function optionsIn(text: string): string {
  return text.match(/(?<![\w-])-[a-z]+/gi)?.join() ?? '';
}

/** What `normalise` drops though it is code: the case of options, and an end such as `save!` or `./...`. */
export function codeMarksIn(text: string): string {
  return optionsIn(text) + (/[.!]+(?=`)|(?<=\/)\.{2,3}/.exec(text.slice(-8))?.[0] ?? '');
}

/** Equal for texts that are one memory. Texts with one `textKey` can still differ in it. */
export function wordingKey(text: string): string {
  return `${normalise(text)}\0${codeMarksIn(text)}`;
}

export function isSameText(one: string, other: string): boolean {
  return wordingKey(one) === wordingKey(other);
}

export function textKey(scope: string, text: string): string {
  return idOf('text', scope, normalise(text));
}

export function nameKey(scope: string, type: string, name: string): string {
  return idOf('name', scope, type, normalise(name).replace(/[\s_-]+/g, ' '));
}
