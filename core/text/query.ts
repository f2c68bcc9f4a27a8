import { identifierParts, isUnspaced, withoutHindiEnding, wordsOf } from './words.ts';

/**
 * Turns what a person typed into an FTS5 query that needs all of its words. Only letters and
 * digits reach the query, inside quotes, so no input is read as syntax.
 */
export function matchAll(search: string, { isPrefix = false } = {}): string | undefined {
  const words = wordsOf(search);
  const clauses = words.flatMap((word, index) => {
    if (isUnspaced(word)) return segments(word).map(phraseOfCharacters);
    const star = isPrefix && index === words.length - 1 ? '*' : '';
    const plain = `"${withoutHindiEnding(word)}"${star}`;
    // The stemmer makes "pai" of "pay", which starts no "payment". Of "paye" it makes "pay".
    const whole = star && /y$/i.test(word) ? `(${plain} OR "${word}e"*)` : plain;
    const parts = identifierParts(word);
    return parts.length > 1 ? `(${whole} OR "${parts.join(' ')}"${star})` : whole;
  });
  return clauses.length > 0 ? [...new Set(clauses)].join(' AND ') : undefined;
}

export function matchAny(words: string[]): string {
  return words
    .map((word) => (isUnspaced(word) ? phraseOfCharacters(word) : `"${word}"`))
    .join(' OR ');
}

function phraseOfCharacters(word: string): string {
  return `"${Array.from(word).join(' ')}"`;
}

/** The words of an unspaced run, less Japanese particles and verb endings where others remain. */
export function segments(run: string): string[] {
  if (run.length <= 2) return [run];
  const segmenter = new Intl.Segmenter('und', { granularity: 'word' });
  const all = Array.from(segmenter.segment(run), ({ segment }) => segment);
  const meaningful = all.filter((word) => !/^[\u3041-\u309f]+$/.test(word));
  return meaningful.length > 0 ? meaningful : [run];
}
