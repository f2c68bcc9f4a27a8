/** Looks for one statement in a text, clause by clause. */
import type { Fate, Span } from '../../shared/session-views.ts';
import { differenceBetween, type Mismatch } from '../text/difference.ts';
import { clausesIn } from '../text/sentences.ts';
import { meaningTerms } from '../text/terms.ts';
import type { Item } from './items.ts';
import type { Reference, Sentence } from './reference.ts';

export interface Comparison {
  fate: Extract<Fate, 'kept' | 'partial' | 'changed' | 'missing'>;
  /** How much of the statement was found, from 0 to 1. */
  coverage: number;
  closest?: Sentence;
  difference?: Mismatch;
  /** The clauses that were not found. */
  gone: Span[];
}

interface Parsed {
  terms: string[];
  asked: string[];
  clauses: { span: Span; terms: string[] }[];
}

export const T = { KEPT: 0.6, FOUND: 0.36, CLAUSE: 0.4, CLOSE: 0.2, ASKED: 0.3, SURE: 0.8 };

const parsedItems = new WeakMap<object, Parsed>();

export type Wording = Pick<Item, 'text' | 'question'>;

function parse(item: Wording): Parsed {
  const { text, question = '' } = item;
  const parsed = parsedItems.get(item) ?? {
    terms: meaningTerms(text),
    asked: meaningTerms(question),
    clauses: clausesIn(text)
      .map((span) => ({ span, terms: meaningTerms(text.slice(...span)) }))
      .filter(({ terms }) => terms.length > 0),
  };
  parsedItems.set(item, parsed);
  return parsed;
}

export function compare(item: Wording, reference: Reference): Comparison {
  const { terms, asked, clauses } = parse(item);
  const place = reference.locate(terms);
  const coverage = place?.coverage ?? 0;
  if (new Set(terms).size <= 2 && asked.length > 0) return compareReply(item, reference);

  const quote =
    terms.length < 3 && (coverage === 1 || terms.length === 0)
      ? reference.quoting(item.text)
      : undefined;
  if (quote) return { fate: 'kept', coverage: 1, closest: quote, gone: [] };
  if (!place || coverage < T.CLOSE) return { fate: 'missing', coverage, gone: [] };

  const closest = place.sentence;
  const difference = coverage >= T.FOUND ? differenceBetween(item.text, closest.text) : undefined;
  if (difference && !reference.quoting(item.text))
    return { fate: 'changed', coverage, closest, difference, gone: [] };

  const found = clauses.map((clause) => ({
    ...clause,
    coverage: clauses.length === 1 ? coverage : (reference.locate(clause.terms)?.coverage ?? 0),
  }));
  const gone = found
    .filter((clause) => clause.coverage < T.CLAUSE && clause.terms.length >= 2)
    .map(({ span }) => span);
  const hasAClause = found.some((clause) => clause.coverage >= T.SURE && clause.terms.length >= 3);
  if (coverage >= T.KEPT && gone.length === 0) return { fate: 'kept', coverage, closest, gone };
  return {
    fate: coverage >= T.FOUND || hasAClause ? 'partial' : 'missing',
    coverage,
    closest,
    gone,
  };
}

/** "Yes" and "Both" survive as a sentence about what was asked. */
function compareReply(item: Wording, reference: Reference): Comparison {
  const { terms, asked } = parse(item);
  const place = reference.locate([...terms, ...asked]);
  const coverage = place?.coverage ?? 0;
  const quote = terms.length > 1 ? reference.quoting(item.text) : undefined;
  if (quote) return { fate: 'kept', coverage: 1, closest: quote, gone: [] };
  if (!place || coverage < T.ASKED)
    return {
      fate: 'missing',
      coverage,
      closest: coverage >= T.CLOSE ? place?.sentence : undefined,
      gone: [],
    };
  const hasAnswer = terms.length === 0 || terms.some((term) => place.found.has(term));
  return { fate: hasAnswer ? 'kept' : 'partial', coverage, closest: place.sentence, gone: [] };
}
