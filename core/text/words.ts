/** Splits text the same way for the index, for queries and for comparing entries. */

/** Thai to Khmer, and Chinese, Japanese and Korean: scripts whose words no space marks off. */
const UNSPACED =
  '\\u0e00-\\u0eff\\u1000-\\u109f\\u1780-\\u17ff\\u3005\\u3041-\\u30fa\\u30fc\\u3400-\\u9fff' +
  '\\uac00-\\ud7af\\uf900-\\ufaff\\u{20000}-\\u{323af}';
const UNSPACED_START = new RegExp(`^[${UNSPACED}]`, 'u');
const UNSPACED_CHARACTER = new RegExp(`[${UNSPACED}]`, 'gu');
const HINDI_ENDING =
  /(?<=[\u0900-\u097f]{2})(?:[\u093f\u0940]य|[\u093e\u0941][एओ])?[\u093e-\u094c\u0901\u0902]*$/;

/** What is then left of -ना and -ता. Short words such as बात keep theirs. */
const HINDI_VERB_MARK = /(?<=[\u0904-\u0939].*[\u0904-\u0939].??)\u093e?[\u0924\u0928]$/;

export function isUnspaced(word: string): boolean {
  return UNSPACED_START.test(word);
}

export function wordPattern(): RegExp {
  return new RegExp(`[${UNSPACED}]+|[[\\p{L}\\p{N}\\p{M}]--[${UNSPACED}]]+`, 'gv');
}

/** Runs of letters and digits, in their own case. A run in an unspaced script is one word. */
export function wordsOf(text: string): string[] {
  // Compiling the Unicode classes takes milliseconds, which a short command should not pay.
  if (/^[\t-~]*$/.test(text)) return text.match(/[a-z\d]+/gi) ?? [];
  // Hindi is written with and without the nukta and the joiners.
  const plain = text.normalize('NFKC').replace(/\u093c|\u200c|\u200d|\u00ad|\ufe0f/g, '');
  return (plain.match(wordPattern()) ?? []).filter((found) => !/^[\u0300-\u036f]+$/.test(found));
}

/** The text with a space around each character of an unspaced script. Quicker than `indexTokens`. */
export function spacedOut(text: string): string {
  return text.replace(UNSPACED_CHARACTER, ' $& ');
}

/** `parseHTTPHeader` gives `parse`, `HTTP` and `Header`. */
export function identifierParts(word: string): string[] {
  return word.split(/(?<=[a-z\d])(?=[A-Z][a-zA-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/);
}

/** Drops the endings that mark number, gender, case and tense in Hindi. SQLite stems English itself. */
export function withoutHindiEnding(word: string): string {
  return word.length < 40 && word >= '\u0900'
    ? word.replace(HINDI_ENDING, '').replace(HINDI_VERB_MARK, '')
    : word;
}

/** A script without spaces is indexed by character, so any part of it is found as a phrase. */
export function indexTokens(text: string): string {
  const tokens: string[] = [];
  for (const word of wordsOf(text)) {
    if (isUnspaced(word)) {
      tokens.push(Array.from(word).join(' '));
      continue;
    }
    const parts = identifierParts(word);
    tokens.push(withoutHindiEnding(word));
    if (parts.length > 1) tokens.push(parts.join(' '));
  }
  return tokens.join(' ');
}
