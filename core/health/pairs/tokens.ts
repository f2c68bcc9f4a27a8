/** Cuts a statement into words, phrases, names and amounts, each with the idea that it stands for. */
import type { Span } from '../../../shared/session-views.ts';
import { identifierParts } from '../../text/words.ts';
import { amountsIn, type Amount } from './amounts.ts';
import { ideasWithin, wordsIn } from './chinese.ts';
import { tokenOf, type Term, type Token, type Writing } from './terms.ts';
import { entryOf, isListed, phraseAt, productOf, stemOf, type Entry } from './lexicon.ts';

/** A piece of text between spaces and punctuation, before any list is asked. */
interface Piece extends Writing {
  shape: 'word' | 'han' | 'literal' | 'break' | Amount;
}

const LETTER = String.raw`\w\u00c0-\u1fff\u3041-\u30ff\uac00-\ud7af`;
const PIECE = new RegExp(
  [
    '([a-z]+(?= ))',
    String.raw`([\u4e00-\u9fff]+)`,
    String.raw`([,;:](?!\S)|(?<!\be\.g|\bi\.e|\bvs)[.!?](?=\s)|[，；：。！（）(—]|\)(?!\w)|\s[-–]\s)`,
    '`',
    // A word, with what would make it a path, a URL or a name in code.
    String.raw`(?:(?:--|[@~$])?[./]{0,9}[${LETTER}]|@/)(?:[${LETTER}/*+#]|[.'’-](?=\w)|:(?=[a-z]|//(?!localhost))|\(\))*`,
  ].join('|'),
  'g',
);
const HAN = /[\u4e00-\u9fff]/;

const DERIVED = /^(?:re|auto)(?=[a-z]{4})|(?<=[a-z]{3})(?:[ai]ble|[eo]rs?|ly|ness|ments?|ation)$/;

const POSTPOSITION = /^[上下内前后]$/;
const PREPOSITION = /^(?:[按在从由以是为的]|按照|[使采]?用)$/;
const CLASSIFIER = /^[名笔份张台只次个条位件种]$/;

export function tokensIn(text: string): Term[] {
  const pieces = piecesOf(text);
  const spellings = pieces.map(({ spelling }) => spelling);
  const tokens: Term[] = [];
  for (let index = 0; index < pieces.length; index += 1) {
    const piece = pieces[index] as Piece;
    const { shape, span } = piece;
    if (shape === 'han') tokens.push(...hanTokens(piece, tokens.at(-1)));
    else if (shape === 'break') tokens.push(tokenOf(piece, 'break'));
    else if (shape === 'literal') tokens.push(literalOf(piece));
    else if (shape !== 'word')
      tokens.push(
        Object.assign(tokenOf(piece, 'amount', shape.value + shape.dimension), { amount: shape }),
      );
    else {
      const phrase = phraseAt(spellings, index);
      if (!phrase) tokens.push(wordOf(text, piece, tokens.at(-1), spellings[index + 1]));
      else {
        const parts = spellings.slice(index, (index += phrase.length - 1) + 1).map(ideaOf);
        const whole: Span = [span[0], (pieces[index] as Piece).span[1]];
        tokens.push(Object.assign(tokenOf(piece, phrase.entry), { span: whole, parts }));
      }
    }
  }
  return tokens;
}

function wordOf(text: string, piece: Piece, previous?: Token, next = ''): Term {
  const { spelling, span, isName } = piece;
  // "Stop mocking the clock" forbids it, where "stop the clock" is a thing to do.
  const endsAHabit = next.endsWith('ing') && /^(?:stop|stopped|quit)$/.test(spelling);
  if (endsAHabit && !/^(?:word|thing)$/.test(previous?.role ?? '')) return tokenOf(piece, 'not');
  // TypeScript's `any` is often written without backticks.
  if (spelling === 'any' && /^(?:types?|[,;.]?)$/.test(next) && previous?.spelling !== 'if')
    return Object.assign(tokenOf(piece, 'word', stemOf(spelling)), { isName: true });
  // The parts of "semicolon-free" share a span.
  if (spelling === 'free' && previous?.span === span) return tokenOf(piece, 'denial');
  // A sentence opens with a capital, be its first word a name or not.
  const isProduct = isName || (!previous && !isListed(spelling));
  const entry = (isProduct ? productOf(spelling) : undefined) ?? entryOf(spelling);
  if (entry && !(isName ? isPlainName(text, piece, entry, previous) : isNounOf(spelling, entry)))
    return tokenOf(piece, entry);
  const token = tokenOf(piece, unlistedRole(piece, previous), stemOf(spelling));
  if (!isName && DERIVED.test(spelling)) token.senses = rootsOf(spelling);
  const parts = isName ? identifierParts(text.slice(...span)) : [];
  if (parts.length > 1) token.parts = parts.map((part) => ideaOf(part.toLowerCase()));
  return token;
}

/** "Editable", "tracer" and "reassign" are akin to the listed words that they come from. */
function rootsOf(spelling: string): string[] {
  const root = spelling.replace(DERIVED, '');
  const entry = entryOf(root) ?? entryOf(`${root}e`) ?? entryOf(root.replace(/(.)\1$/, '$1'));
  return entry ? [entry.id, ...entry.senses] : [];
}

function ideaOf(word: string): string {
  return entryOf(word)?.id ?? stemOf(word);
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

/** As a name, a plain word such as GET or `any` has none of its usual meaning. */
function isPlainName(
  text: string,
  { span, isCode }: Piece,
  { role }: Entry,
  previous?: Token,
): boolean {
  const isChosen = /^(?:use|using|with|via)$/.test(previous?.spelling ?? '');
  if (isChosen && /^(?:action|light)$/.test(role) && /^[A-Z][a-z]/.test(text.slice(...span)))
    return true;
  if (!/^(?:filler|light|everyday|unless|when|where|byDefault|denial)$/.test(role)) return false;
  const isFirst = /`[!@.#]?$/.test(text.slice(Math.max(0, span[0] - 2), span[0]));
  // Amid Chinese, a lone English word is no grammar.
  const isAmidChinese =
    HAN.test(text.slice(Math.max(0, span[0] - 2), span[0])) &&
    !/^ [a-z]/i.test(text.slice(span[1]));
  if (role === 'filler' && (isAmidChinese || text[span[0] - 1] === '!')) return true;
  return (isCode && isFirst) || /^(?:GET|PUT|POST|Go)$/.test(text.slice(...span));
}

function pieceOf(
  spelling: string,
  span: Span,
  shape: Piece['shape'],
  isName = false,
  isCode = false,
): Piece {
  return { spelling, span, shape, isName, isCode };
}

function piecesOf(text: string): Piece[] {
  const amounts = amountsIn(text);
  const pieces = amounts.map((amount) => pieceOf('', amount.span, amount));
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
    if (plain) pieces.push(pieceOf(plain, span, 'word', isCode || isChinese, isCode));
    else if (found === '`') isCode = !isCode;
    else if (han) pieces.push(pieceOf(han, span, 'han'));
    else if (!stop) {
      const isName = isCode || isChinese || /[A-Z_]/.test(isOpening ? found.slice(1) : found);
      pieces.push(...latinPieces(found.replace(/\*+$/, ''), span, isName, isCode));
    } else if (!isCode) pieces.push(pieceOf(stop.trim(), span, 'break'));
    isOpening = stop !== undefined && /[.!?:]/.test(stop);
  }
  return amounts.length > 0 ? pieces.sort((a, b) => a.span[0] - b.span[0]) : pieces;
}

function latinPieces(found: string, span: Span, isName: boolean, isCode: boolean): Piece[] {
  const spelling = found.toLowerCase();
  // GitHub is one word, and pageSize two.
  const isPlain = /^[a-z]+[#+]*$/.test(spelling) && !/^[a-z]+[A-Z]/.test(found);
  if (isPlain || entryOf(spelling)) return [pieceOf(spelling, span, 'word', isName, isCode)];
  // "Vue3" is a name and its version.
  const [, name = '', value = ''] = /^([a-z]{3,})(\d{1,2}(?:\.\d+)*)$/.exec(spelling) ?? [];
  if (/^(?:option|scope)$/.test(entryOf(name)?.role ?? '')) {
    const version: Span = [span[0] + name.length, span[1]];
    return [
      pieceOf(name, [span[0], version[0]], 'word', true, isCode),
      pieceOf('', version, { value, dimension: '', span: version }),
    ];
  }
  const words = found
    .split(/[-_.'’]/)
    .flatMap(identifierParts)
    .filter(Boolean);
  const joined = words.join('_').toLowerCase();
  const isLiteral = /[\d/.:(]/.test(found) || (isName && /^--|-.*-/.test(found));
  if (!isLiteral || entryOf(joined))
    return words.map((word) => pieceOf(word.toLowerCase(), span, 'word', isName, isCode));
  return [pieceOf(spelling, span, 'literal', true, isCode)];
}

function literalOf(piece: Piece): Term {
  const id = piece.spelling.replace(/^\.?\/|\/$|\(\)$|^\.(?=\w+\(\)$)/g, '');
  const parts = (id.match(/[a-z]{3,}/g) ?? []).map(ideaOf);
  return Object.assign(tokenOf(piece, 'literal', id), { parts });
}

function hanTokens({ spelling: run, span: [start] }: Piece, before?: Token): Term[] {
  const words = wordsIn(run);
  let end = start;
  return words.map((spelling, index) => {
    const piece = pieceOf(spelling, [end, (end += spelling.length)], 'han');
    if (index === 0 && before?.amount && CLASSIFIER.test(spelling)) return tokenOf(piece, 'filler');
    // With no noun before it, a postposition is the start of a word.
    const isOpening =
      index === 0 ? !before || before.role === 'break' : PREPOSITION.test(words[index - 1] ?? '');
    const entry = isOpening && POSTPOSITION.test(spelling) ? undefined : entryOf(spelling);
    const token = tokenOf(piece, entry ?? (/^.数$/.test(spelling) ? 'everyday' : 'word'));
    if (!entry || spelling.length > 2) token.parts = ideasWithin(spelling);
    return token;
  });
}
