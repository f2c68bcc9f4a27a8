import { stemmer } from 'stemmer';
import { isUnspaced, withoutHindiEnding, wordsOf } from './words.ts';

const FILLERS = new Set(
  (
    'a all always an and any are as at be by can do does don every for from has have if in into ' +
    'is it its may must never no not of on only or our s should so t than that the then this to ' +
    'use used uses using was we when will with you your ' +
    'और या का की के को में से पर है हैं था थे थी हो यह वह ये कि भी ही तो न नहीं सभी हमेशा कभी लिए पहले बाद ' +
    'करें करो करना करने किया लिया जा जाता जाती जाए सकता सकती सकते चाहिए रूप'
  ).split(' '),
);

export function isFiller(word: string): boolean {
  return FILLERS.has(word.toLowerCase());
}

/** Words, and pairs of characters where a script has no spaces. */
export function unitsOf(text: string): string[] {
  return wordsOf(text).flatMap((word) => {
    if (!isUnspaced(word)) return withoutHindiEnding(word.toLowerCase());
    const characters = Array.from(word);
    if (characters.length < 2) return word;
    return characters.slice(1).map((character, index) => characters[index] + character);
  });
}

export function termsOf(text: string): Set<string> {
  return new Set(unitsOf(text).map((unit) => stemmer(unit)));
}

/** The terms that say what a text is about. */
export function keyTermsOf(text: string): Set<string> {
  const units = unitsOf(text).filter((unit) => !isFiller(unit));
  return new Set(units.map((unit) => stemmer(unit)));
}

/** Dice's coefficient: 0 for nothing shared, 1 for the same terms. */
export function similarity(a: Set<string>, b: Set<string>): number {
  return (2 * a.intersection(b).size) / (a.size + b.size || 1);
}
