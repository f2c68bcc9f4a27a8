/** Cuts a statement into words, phrases, names and amounts, each with the idea that it stands for. */
import type { Span } from '../../../shared/session-views.ts';
import { identifierParts } from '../../text/words.ts';
import { amountsIn, type Amount } from './amounts.ts';
import { entryOf, hanWordBefore, phraseAt, stemOf, type Entry } from './lexicon.ts';

export interface Token extends Omit<Entry, 'role'> {
  /** A `word` is one that no list has, a `literal` is a path or code, and a `break` ends a clause. */
  role: Entry['role'] | 'word' | 'literal' | 'amount' | 'break';
  /** In lower case. */
  spelling: string;
  span: Span;
  /** What a literal or an unlisted Chinese word is made of. */
  parts: string[];
  /** It is written as code or with a capital, or in Latin letters amid Chinese. */
  isName: boolean;
  amount?: Amount;
}

/** A piece of text between spaces and punctuation, before any list is asked. */
interface Piece {
  spelling: string;
  span: Span;
  shape: 'word' | 'han' | 'literal' | 'break' | Amount;
  isName: boolean;
}

const LETTER = String.raw`\w\u00c0-\u1fff\u3041-\u30ff\uac00-\ud7af`;
const PIECE = new RegExp(
  [
    '([a-z]+(?= ))',
    String.raw`([\u4e00-\u9fff]+)`,
    String.raw`([,;:](?!\S)|[.!?](?=\s)|[，；：。！（）(—]|\)(?!\w)|\s[-–]\s)`,
    '`',
    // A word, with what would make it a path, a URL or a name in code.
    String.raw`(?:(?:--|[@~$])?[./]{0,9}[${LETTER}]|@/)(?:[${LETTER}/*+#]|[.'’-](?=\w)|:(?=[a-z]|//(?!localhost))|\(\))*`,
  ].join('|'),
  'g',
);
const HAN = /[\u4e00-\u9fff]/;
const NONE: never[] = [];
/** A segmenter joins these to the next character, and they would be lost. */
const HAN_MARK = /([不没勿只仅的按靠])/;

const POSTPOSITION = /^[上下内前后]$/;
const PREPOSITION = /^(?:[按在从由以是为的]|按照|[使采]?用)$/;
const CLASSIFIER = /^[名笔份张台只]$/;

let segmenter: Intl.Segmenter | undefined;

export function tokensIn(text: string): Token[] {
  const pieces = piecesOf(text);
  const spellings = pieces.map(({ spelling }) => spelling);
  const tokens: Token[] = [];
  for (let index = 0; index < pieces.length; index += 1) {
    const piece = pieces[index] as Piece;
    const { shape, spelling, span } = piece;
    if (shape === 'han') tokens.push(...hanTokens(piece, tokens.at(-1)));
    else if (shape === 'break') tokens.push(tokenOf(piece, 'break'));
    else if (shape === 'literal') tokens.push(literalOf(piece));
    else if (shape !== 'word')
      tokens.push({
        ...tokenOf(piece, 'amount'),
        id: shape.value + shape.dimension,
        amount: shape,
      });
    else {
      const phrase = phraseAt(spellings, index);
      if (phrase) index += phrase.length - 1;
      const whole: Span = phrase ? [span[0], (pieces[index] as Piece).span[1]] : span;
      const entry = phrase?.entry ?? entryOf(spelling);
      if (endsAHabit(spellings, index) && !/^(?:word|thing)$/.test(tokens.at(-1)?.role ?? '')) {
        tokens.push(tokenOf(piece, 'not'));
        continue;
      }
      // As a name, a plain word such as GET or `any` has none of its usual meaning.
      const isTaken =
        !phrase && (piece.isName ? isPlainName(text, span, entry) : isNounOf(spelling, entry));
      tokens.push(
        entry && !isTaken
          ? tokenOf({ ...piece, span: whole }, entry)
          : tokenOf(piece, unlistedRole(piece, tokens.at(-1)), stemOf(spelling)),
      );
    }
  }
  return tokens;
}

/** "Stop mocking the clock" forbids it, where "stop the clock" is a thing to do. */
function endsAHabit(words: string[], index: number): boolean {
  const word = words[index];
  return (word === 'stop' || word === 'quit') && words[index + 1]?.endsWith('ing') === true;
}

/** An ending or a place can show that a word is an adverb or a verb. */
function unlistedRole({ spelling, isName }: Piece, previous?: Token): Token['role'] {
  if (isName) return 'word';
  if (spelling.endsWith('ly') && !spelling.endsWith('ply')) return 'everyday';
  if (!previous || previous.role === 'word') return 'word';
  const isVerb =
    /^(?:must|should|never|always|don|do|can|may|please)$/.test(previous.spelling) ||
    (/[^e]ed$/.test(spelling) && /^(?:is|are|be|gets?)$/.test(previous.spelling));
  return isVerb ? 'action' : 'word';
}

/** A manager and a commitment have the stems of light verbs, and say more. */
function isNounOf(spelling: string, entry?: Entry): boolean {
  return (
    entry?.role === 'light' && entry.id !== spelling && /(?:ion|[eo]r|ment|ance)s?$/.test(spelling)
  );
}

function isPlainName(text: string, [from, to]: Span, entry?: Entry): boolean {
  if (!/^(?:filler|light|everyday)$/.test(entry?.role ?? '')) return false;
  return text[from - 1] === '`' || /^(?:GET|PUT|POST|Go)$/.test(text.slice(from, to));
}

function tokenOf(
  { spelling, span, isName }: Omit<Piece, 'shape'>,
  meaning: Entry | Token['role'],
  id = spelling,
): Token {
  if (typeof meaning === 'string')
    return { id, role: meaning, senses: NONE, families: NONE, spelling, span, parts: NONE, isName };
  const { role, senses, families } = meaning;
  return { id: meaning.id, role, senses, families, spelling, span, parts: NONE, isName };
}

function piecesOf(text: string): Piece[] {
  const amounts = amountsIn(text);
  const pieces = amounts.map((amount): Piece => ({
    spelling: '',
    span: amount.span,
    shape: amount,
    isName: false,
  }));
  const rest = amounts.reduce(
    (words, { span: [from, to] }) =>
      words.slice(0, from) + '\0'.repeat(to - from) + words.slice(to),
    text,
  );
  const isChinese = HAN.test(text);
  let [isCode, isOpening] = [false, true];
  PIECE.lastIndex = 0;
  for (let match = PIECE.exec(rest); match; match = PIECE.exec(rest)) {
    const { 0: found, 1: plain, 2: han, 3: stop, index } = match;
    const span: Span = [index, index + found.length];
    if (plain) pieces.push({ spelling: plain, span, shape: 'word', isName: isCode || isChinese });
    else if (found === '`') isCode = !isCode;
    else if (han) pieces.push({ spelling: han, span, shape: 'han', isName: false });
    else if (!stop) {
      const isName = isCode || isChinese || /[A-Z_]/.test(isOpening ? found.slice(1) : found);
      pieces.push(...latinPieces(found.replace(/\*+$/, ''), span, isName));
    } else if (!isCode) pieces.push({ spelling: stop.trim(), span, shape: 'break', isName: false });
    isOpening = stop !== undefined && /[.!?:]/.test(stop);
  }
  return amounts.length > 0 ? pieces.sort((a, b) => a.span[0] - b.span[0]) : pieces;
}

function latinPieces(found: string, span: Span, isName: boolean): Piece[] {
  const spelling = found.toLowerCase();
  // GitHub is one word, and pageSize two.
  const isPlain = /^[a-z]+[#+]*$/.test(spelling) && !/^[a-z]+[A-Z]/.test(found);
  if (isPlain || entryOf(spelling)) return [{ spelling, span, shape: 'word', isName }];
  const words = found
    .split(/[-_.'’]/)
    .flatMap(identifierParts)
    .filter(Boolean);
  const joined = words.join('_').toLowerCase();
  const isLiteral = /[\d/.:]/.test(found) || (isName && /^--|-.*-/.test(found));
  if (!isLiteral || entryOf(joined))
    return words.map((word) => ({ spelling: word.toLowerCase(), span, shape: 'word', isName }));
  return [{ spelling, span, shape: 'literal', isName: true }];
}

function literalOf(piece: Piece): Token {
  const id = piece.spelling.replace(/^\.\/|\/$|\(\)$/g, '');
  const parts = (id.match(/[a-z]{3,}/g) ?? []).map((word) => entryOf(word)?.id ?? stemOf(word));
  return { ...tokenOf(piece, 'literal', id), parts };
}

/**
 * Listed words are taken first, from the end, since a Chinese compound ends with its head.
 * The platform's dictionary divides what lies between them.
 */
function hanTokens({ spelling: run, span: [start] }: Piece, before?: Token): Token[] {
  const words: string[] = [];
  let gap = '';
  for (let index = run.length; index >= 0;) {
    const word = hanWordBefore(run, index);
    if (word !== undefined || index === 0) {
      words.unshift(...(word ? [word] : []), ...gap.split(HAN_MARK).flatMap(divided));
      gap = '';
    } else gap = run.charAt(index - 1) + gap;
    index -= word?.length ?? 1;
  }
  let end = start;
  return words.map((spelling, index) => {
    const piece = { spelling, span: [end, (end += spelling.length)] as Span, isName: false };
    if (index === 0 && before?.amount && CLASSIFIER.test(spelling)) return tokenOf(piece, 'filler');
    // With no noun before it, a postposition is the start of a word.
    const isOpening =
      index === 0 ? !before || before.role === 'break' : PREPOSITION.test(words[index - 1] ?? '');
    const entry = isOpening && POSTPOSITION.test(spelling) ? undefined : entryOf(spelling);
    if (entry) return tokenOf(piece, entry);
    if (/^.数$/.test(spelling)) return tokenOf(piece, 'everyday');
    const parts = Array.from(spelling).filter((each) => !isGrammar(each));
    return { ...tokenOf(piece, 'word'), parts: parts.map((each) => entryOf(each)?.id ?? each) };
  });
}

function divided(gap: string): string[] {
  if (gap.length < 2) return gap ? [gap] : [];
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
  return Array.from(segmenter.segment(gap)).flatMap(({ segment }) =>
    isPhrase(Array.from(segment)) ? Array.from(segment) : segment,
  );
}

/** The dictionary has entries such as 改了 and 包里, which are a word and a particle. */
function isPhrase(characters: string[]): boolean {
  if (/[上下内前后]/.test(characters[0] ?? '') && !characters.every(isGrammar)) return false;
  const isParticle = (each: string): boolean => isGrammar(each) || entryOf(each)?.role === 'light';
  return characters.every((each) => entryOf(each)) && characters.some(isParticle);
}

function isGrammar(character: string): boolean {
  const role = entryOf(character)?.role;
  return (
    role !== undefined && !/^(?:action|thing|attribute|scope|option|light|everyday)$/.test(role)
  );
}
