/** What a statement is about, as a set of terms. Those that start with `~` are marks, and no words. */
import { GROUP_OF } from '../text/difference/alternatives.ts';
import { isNumber, meaningTerms } from '../text/terms.ts';
import { LIGHT_VERBS, NEUTRAL, NEUTRAL_HAN, RESPELLINGS } from './vocabulary.ts';

/** A word, or a run of Chinese. With capitals, an everyday word such as GET or Go is a name. */
const PIECES = /[\u4e00-\u9fff]+|\b(?:GET|PUT|Go)\b|(?:(?!\b(?:GET|PUT|Go)\b)[^\u4e00-\u9fff])+/g;
/** Each way to say a bound becomes one mark. */
const BOUNDS = {
  '~most':
    /\b(?:at most|no (?:more|longer) than|up to|max(?:imum)?|(?:not|never) exceed|capped at|(?:under|below|within|less than|fewer than)(?= +\d|  ))\b|最多|至多|不[得要能]?超过|上限|最[大长]|以内/gi,
  '~least':
    /\b(?:at least|min(?:imum)?(?![ .]*$)|(?:or|and) (?:later|newer|higher|above|more|up)|(?:above|more than)(?= +\d|  ))\b|至少|最少|不得?[低少]于|下限|以上/gi,
};

export function subjectOf(text: string): Set<string> {
  const marks: string[] = [];
  let words = RESPELLINGS.reduce((rest, [pattern, word]) => rest.replace(pattern, word), text);
  // The numeral of an ordinal is part of a name.
  const ordinals = words.match(/第[一二三四五六七八九十]+/g) ?? [];
  for (const [mark, pattern] of Object.entries(BOUNDS))
    words = words.replace(pattern, () => (marks.push(mark), ' '));
  const terms = (words.match(PIECES) ?? []).flatMap((piece) => {
    // Pairs of characters would change with the order of the words.
    if (piece >= '\u4e00' && piece < '\ua000') return Array.from(piece.replace(NEUTRAL_HAN, ''));
    if (/^(?:GET|PUT|Go)$/.test(piece)) return piece;
    return meaningTerms(piece).filter(
      (term) => !NEUTRAL.has(term) && !LIGHT_VERBS.has(term) && !isNumber(term),
    );
  });
  return new Set([...terms, ...ordinals, ...marks]);
}

/** "Use pnpm" and "use yarn" share nothing but what they are a choice of. */
export function choicesIn(text: string): string[] {
  const words = text.toLowerCase().match(/[a-z]+/g) ?? [];
  return words.flatMap((word) => (GROUP_OF.has(word) ? `~${GROUP_OF.get(word)}` : []));
}

/** A floor and a ceiling can both hold. */
export function haveOtherBounds(a: Set<string>, b: Set<string>): boolean {
  const [own, theirs] = [a, b].map((subject) =>
    Object.keys(BOUNDS)
      .filter((mark) => subject.has(mark))
      .join(),
  );
  return own !== '' && theirs !== '' && own !== theirs;
}

/** In words. Chinese takes about two characters to say what a word does. */
export function sizeOf(subject: Iterable<string>): number {
  let size = 0;
  for (const term of subject)
    if (!term.startsWith('~')) size += term.length === 1 && term > '\u3000' ? 0.5 : 1;
  return size;
}

/** The passive and a fronted phrase keep the roles. Turning "A calls B" round reverses three terms. */
export function haveOneOrder(a: Set<string>, b: Set<string>): boolean {
  const theirs = [...b].filter((term) => !term.startsWith('~'));
  const places = Array.from(a, (term) => theirs.indexOf(term)).filter((place) => place >= 0);
  return !places.some(
    (place, index) =>
      places.slice(0, index).some((earlier) => earlier > place) &&
      places.slice(index).some((later) => later < place),
  );
}

export function isBounded(text: string): boolean {
  return Object.values(BOUNDS).some((pattern) => text.search(pattern) >= 0);
}
