/** Text that the model received, indexed so that many statements can be looked for in it. */
import type { Span } from '../../shared/session-views.ts';
import { linesOf, sentencesIn } from '../text/sentences.ts';
import { meaningTerms } from '../text/terms.ts';
import { commandsIn } from './lead-in.ts';

export interface Document {
  /** What to call it: "summary 2", "CLAUDE.md". */
  source: string;
  text: string;
}

export interface Sentence {
  document: Document;
  span: Span;
  text: string;
  terms: string[];
  isCode: boolean;
}

/** The best place for some terms: a sentence, and what it and its neighbours hold of them. */
export interface Place {
  sentence: Sentence;
  /** By weight, from 0 to 1. */
  coverage: number;
  found: Set<string>;
}

export interface Reference {
  documents: Document[];
  weightOf(term: string): number;
  locate(terms: string[]): Place | undefined;
  /** The sentence that has these words in this order, whatever their case and punctuation. */
  quoting(text: string): Sentence | undefined;
}

/** What a term in the next sentence, or the one after, counts for against one in the same. */
const NEARNESS = [1, 0.75, 0.5];
/** A term that is elsewhere in the text is weak evidence: summaries spread one request over sections. */
const ELSEWHERE = 0.15;
const CANDIDATES = 6;

export function flatten(text: string): string {
  return ` ${text
    .toLowerCase()
    .replace(/[\s!-/:-@[-`{-~\u2010-\u2027\u3000-\u3003\uff01-\uff0f\uff1a-\uff1f]+/g, ' ')
    .trim()} `;
}

export function referenceOf(documents: Document[]): Reference {
  const sentences = documents.flatMap(sentencesOf);
  const postings = new Map<string, number[]>();
  for (const [index, { terms, isCode }] of sentences.entries()) {
    // A word that survives only in code is no evidence.
    for (const term of isCode ? [] : terms) {
      const list = postings.get(term);
      if (!list) postings.set(term, [index]);
      else if (list.at(-1) !== index) list.push(index);
    }
  }
  /** A term that the text has everywhere says little about any one place. */
  const weightOf = (term: string): number =>
    1 / Math.log2(2 + (postings.get(term)?.length ?? 0) / 2);

  const placeAt = (center: number, terms: string[], total: number): Place => {
    const found = new Set<string>();
    let sum = 0;
    for (const term of terms) {
      let credit = 0;
      for (const index of postings.get(term) ?? []) {
        const isSameText = sentences[index]?.document === sentences[center]?.document;
        if (isSameText) credit = Math.max(credit, NEARNESS[Math.abs(index - center)] ?? ELSEWHERE);
      }
      if (credit > ELSEWHERE) found.add(term);
      sum += credit * weightOf(term);
    }
    return { sentence: sentences[center] as Sentence, coverage: sum / total, found };
  };

  const scores = new Float64Array(sentences.length);
  let flats: string[] | undefined;
  return {
    documents,
    weightOf,
    locate(all) {
      const terms = [...new Set(all)];
      const touched: number[] = [];
      let total = 0;
      for (const term of terms) {
        const weight = weightOf(term);
        total += weight;
        for (const index of postings.get(term) ?? []) {
          if (scores[index] === 0) touched.push(index);
          scores[index] = (scores[index] ?? 0) + weight;
        }
      }
      const best = touched
        .sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0) || a - b)
        .slice(0, CANDIDATES);
      for (const index of touched) scores[index] = 0;
      return best
        .map((index) => placeAt(index, terms, total))
        .sort((a, b) => b.coverage - a.coverage)[0];
    },
    quoting(text) {
      const flat = flatten(text);
      flats ??= sentences.map((sentence) => flatten(sentence.text));
      return flat.trim() === ''
        ? undefined
        : sentences[flats.findIndex((each) => each.includes(flat))];
    },
  };
}

function sentencesOf(document: Document): Sentence[] {
  const lines = linesOf(document.text);
  const commands = new Map(
    commandsIn(document.text, lines).map(({ span, text }) => [span[0], text]),
  );
  return lines.flatMap(({ span: line, isCode }) =>
    (isCode ? [line] : sentencesIn(document.text, line)).map((span) => {
      const text = commands.get(span[0]) ?? document.text.slice(...span);
      return { document, span, text, terms: isCode ? [] : meaningTerms(text), isCode };
    }),
  );
}
