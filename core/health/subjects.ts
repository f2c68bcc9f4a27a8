/** What a statement is about, as a set of terms. Those that start with `~` are marks, and no words. */
import { GROUP_OF } from '../text/difference/alternatives.ts';
import { isNumber, meaningTerms } from '../text/terms.ts';

/** Words that a rule can have or lack without being about anything else. */
const NEUTRAL = new Set(
  meaningTerms(
    `set keep prefer default value required require mandatory allow allowed permitted forbidden prohibited avoid
     only exactly currently project repository codebase code new remember note important critical ensure rule team
     listen run limit length size times dependency package manager follow over version`,
  ),
);
const HAN = /[\u4e00-\u9fff]+/g;
const NEUTRAL_HAN =
  /项目|统一|一律|必须|务必|应该|应当|需要|使用|采用|设置|设为|设定|默认|禁止|严禁|允许|可以|不要|不得|不能|始终|总是|永远|所有|全部|时间|版本|限制|注意|重要|[两二三四五六七八九十的了吗呢吧请我们你这那是把被就都也还和与或在要用为不来里中时作]/g;
/** Each way to say a bound becomes one mark. */
const BOUNDS = {
  '~most':
    /\b(?:at most|no (?:more|longer) than|up to|max(?:imum)?|not exceed|(?:under|below|within|less than|fewer than)(?= +\d|  ))\b|最多|至多|不得?超过|上限|最[大长]|以内/gi,
  '~least':
    /\b(?:at least|min(?:imum)?(?![ .]*$)|or (?:later|newer|higher|above|more)|(?:above|more than)(?= +\d|  ))\b|至少|最少|不得?[低少]于|下限|以上/gi,
};

export function subjectOf(text: string): Set<string> {
  const marks: string[] = [];
  let words = text;
  for (const [mark, pattern] of Object.entries(BOUNDS))
    words = words.replace(pattern, () => (marks.push(mark), ' '));
  const terms = meaningTerms(words.replace(HAN, ' ')).filter(
    (term) => !NEUTRAL.has(term) && !isNumber(term),
  );
  // Pairs of characters would change with the order of the words.
  const characters = (words.match(HAN) ?? []).join('').replace(NEUTRAL_HAN, '');
  return new Set([...terms, ...Array.from(characters), ...marks]);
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
