import { diffArrays } from 'diff';

interface Piece {
  kind: 'same' | 'removed' | 'added';
  text: string;
}

/** Diffing is quadratic in the number of edits, and past this many nobody reads them one by one. */
const MOST_EDITS = 400;
/** The segmenter slows down sharply on long strings, so it is given a line at a time. */
const LINES = /(?<=\n)/;

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

/** Words as each script has them: Chinese and Japanese have no spaces, and Hindi's marks must stay on. */
function wordsOf(text: string): string[] {
  return text
    .split(LINES)
    .flatMap((line) => Array.from(segmenter.segment(line), (word) => word.segment));
}

function diffTokens(before: string[], after: string[]): Piece[] | undefined {
  return diffArrays(before, after, { maxEditLength: MOST_EDITS })?.map((change) => ({
    kind: change.added ? 'added' : change.removed ? 'removed' : 'same',
    text: change.value.join(''),
  }));
}

/** Joins changes that only spaces keep apart, so that a reworded phrase reads as one. */
function joinPhrases(pieces: Piece[]): Piece[] {
  const joined: Piece[] = [];
  let removed = '';
  let added = '';
  function endPhrase(): void {
    joined.push({ kind: 'removed', text: removed }, { kind: 'added', text: added });
    removed = added = '';
  }
  for (const [index, piece] of pieces.entries()) {
    const isGap = /^ +$/.test(piece.text) && index > 0 && index < pieces.length - 1;
    if (piece.kind === 'same' && !isGap) {
      endPhrase();
      joined.push(piece);
      continue;
    }
    if (piece.kind !== 'added') removed += piece.text;
    if (piece.kind !== 'removed') added += piece.text;
  }
  endPhrase();
  return joined.filter((piece) => piece.text);
}

/** Word by word where that is readable, else line by line, else the one text for the other. */
export function diffWords(before: string, after: string): Piece[] {
  const whole: Piece[] = [
    { kind: 'removed', text: before },
    { kind: 'added', text: after },
  ];
  if (!before || !after) return joinPhrases(whole);
  return joinPhrases(
    diffTokens(wordsOf(before), wordsOf(after)) ??
      diffTokens(before.split(LINES), after.split(LINES)) ??
      whole,
  );
}
