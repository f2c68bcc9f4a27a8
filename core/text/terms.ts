/** The terms that carry a sentence's meaning, for comparing it with a rewording. */
import { stemmer } from 'stemmer';
import type { Span } from '../../shared/session-views.ts';
import { SYNONYM_STEMS } from './synonyms.precomputed.ts';
import { identifierParts, isUnspaced, withoutHindiEnding, wordPattern } from './words.ts';

export interface Token {
  term: string;
  span: Span;
}

/** Grammar, hedges and small talk: what a rewording drops without losing anything. */
const EMPTY_WORDS = new Set(
  `a about actually again ah all already also always am an and another any anything anyway aloud are aren
  as at basically be because been before being bit both but by can cannot could couldn d definitely
  did didn do does doesn doesnt doing don done dont each either else etc even ever every for from get
  gets getting go goes going gonna got guess had has have having he her here hey him his hmm how i
  ideally if im in instead into is isn it its just kind kinda let lets like ll lol m make makes many
  may maybe me might mind mmm more much must my need needed needs never no not now of oh ok okay on
  one ones or other our out own perhaps please pls pretty probably quite rather re really right s same
  seem seems sense shall she should shouldn since so some something sort sounds still such sure t than thank thanks
  that thats the their them then there these they thing things think thinking this those though thought
  to too try uh uhh um up us use used uses using ve very via want wanted wants was wasn way we well were
  what when where whether which while who why will with without won would wouldn yeah yep yes yet you
  your yup
  de del el en es la las los por que se un una y le les des du et est pas ne der die das und ist nicht
  ein eine zu mit den o os um uma não и в не на что это с по है हैं का की के को में से और पर यह नहीं`.split(
    /\s+/,
  ),
);
export const NUMBER_WORDS = new Map([
  ...'zero one two three four five six seven eight nine ten eleven twelve'
    .split(' ')
    .map((word, value) => [word, String(value)] as const),
  ...Object.entries({ twice: '2', fifteen: '15', twenty: '20', thirty: '30', fifty: '50' }),
]);
const SYNONYMS = new Map(SYNONYM_STEMS);
const PARTICLES = /[的了吗呢吧啊请我们你这那是把被就都也还和与或在必须需先才\u3041-\u309f]/;
const HAN_DIGITS = '零一二三四五六七八九';
const HAN_NUMBER =
  /(?:[两二三四五六七八九]|[二三四五六七八九]?十[一二三四五六七八九]?)(?=[次个天点位秒分小周月年条笔行倍层])/g;
const NUMBER = String.raw`\d+(?:[.,:]\d+)*`;
const PLAIN_WORD = new RegExp(`${NUMBER}|[a-z][a-z\\d]*`, 'gi');
const CACHED_WORDS = 100_000;

const cache = new Map<string, string[]>();
let anyWord: RegExp | undefined;

function patternFor(text: string): RegExp {
  if (!/[\u00c0-\u1fff\u3005-\ud7ff\uf900-\ufdff\uff10-\uffef]/.test(text)) return PLAIN_WORD;
  return (anyWord ??= new RegExp(`${NUMBER}|${wordPattern().source}`, 'gv'));
}

export function isNumber(term: string): boolean {
  return term.charCodeAt(0) <= 57;
}

function termsOfWord(word: string): string[] {
  let terms = cache.get(word);
  if (terms) return terms;
  terms = isUnspaced(word)
    ? pairsOf(word).map(({ term }) => term)
    : stemsOf(word.normalize('NFKC'));
  if (cache.size > CACHED_WORDS) cache.clear();
  cache.set(word, terms);
  return terms;
}

function stemsOf(word: string): string[] {
  if (isNumber(word)) return [word.replace(/,(?=\d{3})|\.0+$/g, '')];
  return identifierParts(word).flatMap((part) => {
    const lower = part.toLowerCase();
    if (EMPTY_WORDS.has(lower)) return [];
    const stem = stemmer(withoutHindiEnding(lower));
    return NUMBER_WORDS.get(lower) ?? SYNONYMS.get(stem) ?? stem;
  });
}

export function hanNumber(digits: string): number {
  const valueOf = (digit = ''): number => (digit === '两' ? 2 : HAN_DIGITS.indexOf(digit));
  const [tens, ones] = digits.split('十');
  return ones === undefined ? valueOf(tens) : (valueOf(tens) || 1) * 10 + valueOf(ones);
}

/** A script without spaces is compared by pairs of characters. */
function pairsOf(run: string): Token[] {
  const numbers: Token[] = Array.from(run.matchAll(HAN_NUMBER), ({ 0: digits, index }) => ({
    term: String(hanNumber(digits)),
    span: [index, index + digits.length],
  }));
  const tokens = [...numbers];
  for (let index = 0; index < Math.max(1, run.length - 1); index += 1) {
    const term = run.slice(index, index + 2);
    const isOnANumber = numbers.some(({ span }) => span[0] < index + 2 && index < span[1]);
    if (!PARTICLES.test(term) && !isOnANumber)
      tokens.push({ term, span: [index, index + term.length] });
  }
  return tokens.sort((a, b) => a.span[0] - b.span[0]);
}

/** In the order of the text, repeats included. */
export function meaningTerms(text: string): string[] {
  const terms: string[] = [];
  for (const word of text.match(patternFor(text)) ?? [])
    for (const term of termsOfWord(word)) terms.push(term);
  return terms;
}

/** The same terms, once each, with a word of the text that gives it. */
export function wordsByTerm(text: string): Map<string, string> {
  const words = new Map<string, string>();
  for (const word of new Set(text.match(patternFor(text))))
    if (isUnspaced(word))
      for (const { term, span } of pairsOf(word)) words.set(term, word.slice(...span));
    else for (const term of termsOfWord(word)) words.set(term, word);
  return words;
}

/** The same terms, each with its place in the text. */
export function tokensOf(text: string): Token[] {
  return Array.from(text.matchAll(patternFor(text))).flatMap(({ 0: word, index }): Token[] =>
    isUnspaced(word)
      ? pairsOf(word).map(({ term, span }) => ({ term, span: [index + span[0], index + span[1]] }))
      : termsOfWord(word).map((term) => ({ term, span: [index, index + word.length] })),
  );
}

/** The share of the terms that the others include. */
export function shareOf(terms: Iterable<string>, others: Set<string>): number {
  const own = new Set(terms);
  return own.intersection(others).size / (own.size || 1);
}
