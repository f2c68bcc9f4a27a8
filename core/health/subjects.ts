/** What a statement is about, as a set of terms. Those that start with `~` are marks, and no words. */
import { GROUP_OF } from '../text/difference/alternatives.ts';
import { isNumber, meaningTerms } from '../text/terms.ts';

/** Words that a rule can have or lack without being about anything else. */
const NEUTRAL = new Set(
  meaningTerms(
    `prefer default value required mandatory allowed permitted forbidden prohibited avoid only exactly currently
     project repository codebase code new remember note critical ensure rule team limit length size
     times dependency package manager over version total single entire whole`,
  ),
);
/** Verbs that say little more than "is" or "has". */
export const LIGHT_VERBS = new Set(
  meaningTerms(
    `set keep listen run follow live manage handle put place cap give add include contain provide rely choose pick
     adopt stick apply expect enforce belong configure`,
  ),
);
/** A word, or a run of Chinese. In capitals, an everyday word such as GET is a name. */
const PIECES = /[\u4e00-\u9fff]+|\b(?:GET|PUT)\b|(?:(?!\b(?:GET|PUT)\b)[^\u4e00-\u9fff])+/g;
const NEUTRAL_HAN = new RegExp(
  '项目|统一|一律|必须|务必|应该|应当|需要|要求|使用|采用|通过|基于|设置|设为|设定|默认|禁止|严禁|允许|可以|不要|不得|不能|始终|总是|' +
    '永远|所有|全部|时间|时候|版本|限制|注意|重要|进行|出现|返回|尽量|记得|一定|直接|每个|单个|目前|现在|优先|推荐|建议|' +
    '[两二三四五六七八九十的了吗呢吧请我们你这那是把被就都也还和与或在要用为不来里中时作别勿会应需得到内期个多以给将]|后(?![端台])|上(?![传线限游])',
  'g',
);
/** Each way to say a bound becomes one mark. */
const BOUNDS = {
  '~most':
    /\b(?:at most|no (?:more|longer) than|up to|max(?:imum)?|(?:not|never) exceed|capped at|(?:under|below|within|less than|fewer than)(?= +\d|  ))\b|最多|至多|不[得要能]?超过|上限|最[大长]|以内/gi,
  '~least':
    /\b(?:at least|min(?:imum)?(?![ .]*$)|or (?:later|newer|higher|above|more)|(?:above|more than)(?= +\d|  ))\b|至少|最少|不得?[低少]于|下限|以上/gi,
};

export function subjectOf(text: string): Set<string> {
  const marks: string[] = [];
  // Its stem is that of "import".
  let words = text.replace(/\bimportant\b/gi, ' ');
  for (const [mark, pattern] of Object.entries(BOUNDS))
    words = words.replace(pattern, () => (marks.push(mark), ' '));
  const terms = (words.match(PIECES) ?? []).flatMap((piece) => {
    // Pairs of characters would change with the order of the words.
    if (piece >= '\u4e00' && piece < '\ua000') return Array.from(piece.replace(NEUTRAL_HAN, ''));
    if (piece === 'GET' || piece === 'PUT') return piece;
    return meaningTerms(piece).filter(
      (term) => !NEUTRAL.has(term) && !LIGHT_VERBS.has(term) && !isNumber(term),
    );
  });
  return new Set([...terms, ...marks]);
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
