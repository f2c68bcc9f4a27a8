/** Divides Chinese into words, and words into the parts that an abbreviation keeps. */
import { entryOf, hanWordsAt, type Entry } from './lexicon.ts';

/** A segmenter joins these to the next character, and they would be lost. */
const MARK = /([不没未勿只仅的按靠])/;
const CONTENT = /^(?:action|thing|attribute|scope|option|light|everyday)$/;
/** Against 1 for a listed word. */
const UNLISTED_CHARACTER = 1.3;

let segmenter: Intl.Segmenter | undefined;

/** Listed words of several characters are taken first. The platform's dictionary divides what lies between them. */
export function wordsIn(run: string): string[] {
  const words: string[] = [];
  let gap = '';
  for (const word of [...cheapestDivision(run), '']) {
    if (word.length === 1) gap += word;
    else {
      words.push(...gap.split(MARK).flatMap(divided), word);
      gap = '';
    }
  }
  return words.slice(0, -1);
}

/** 严禁用 is 严禁 and 用, as that leaves no character over. */
function cheapestDivision(run: string): string[] {
  const best = [{ cost: 0, word: '' }];
  for (let start = 0; start < run.length; start += 1) {
    const offer = (word: string, price: number): void => {
      const cost = (best[start]?.cost ?? 0) + price;
      if (cost < (best[start + word.length]?.cost ?? Infinity))
        best[start + word.length] = { cost, word };
    };
    offer(run.charAt(start), UNLISTED_CHARACTER);
    for (const [word, entry] of hanWordsAt(run, start)) offer(word, priceOf(word, entry));
  }
  const words: string[] = [];
  for (let end = run.length; end > 0; end -= words[0]?.length ?? 1)
    words.unshift(best[end]?.word ?? '');
  return words;
}

/** A long word is seldom there by chance, and a particle stands alone more often than a noun or verb. */
function priceOf(word: string, { role }: Entry): number {
  if (word.length === 1) return CONTENT.test(role) ? 1.15 : 1.05;
  if (word.length > 2) return 0.8;
  return role === 'not' ? 0.95 : 1;
}

function divided(gap: string): string[] {
  if (gap.length < 2) return gap ? [gap] : [];
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
  const words: string[] = [];
  for (const { segment } of segmenter.segment(gap)) {
    const characters = Array.from(segment);
    const last = words.at(-1);
    // The dictionary lacks most words of a trade, and leaves their characters single.
    if (isStray(segment) && last && isStray(last)) words[words.length - 1] += segment;
    else words.push(...(isPhrase(characters) ? characters : [segment]));
  }
  return words;
}

function isStray(word: string): boolean {
  return word.length === 1 && !entryOf(word);
}

/** The dictionary has entries such as 改了 and 包里, which are a word and a particle. */
function isPhrase(characters: string[]): boolean {
  if (/[上下内前后]/.test(characters[0] ?? '') && !characters.every(isGrammar)) return false;
  const isParticle = (each: string): boolean => isGrammar(each) || entryOf(each)?.role === 'light';
  return characters.every((each) => entryOf(each)) && characters.some(isParticle);
}

export function isGrammar(character: string): boolean {
  const role = entryOf(character)?.role;
  return role !== undefined && !CONTENT.test(role);
}

/** The ideas of the listed words inside it. */
export function ideasWithin(word: string): string[] {
  return Array.from(word).flatMap((_, start) =>
    hanWordsAt(word, start)
      .filter(([part, { role }]) => part !== word && CONTENT.test(role))
      .map(([, { id }]) => id),
  );
}
