/** Looks for one statement in a text, clause by clause. */
import type { Fate, Span } from '../../shared/session-views.ts';
import { differenceBetween, type Mismatch } from '../text/difference.ts';
import { cancellationIn, isNegatedAt, mayRestrict, oppositionIn } from '../text/polarity.ts';
import { quantitiesIn } from '../text/quantities.ts';
import { clausesIn } from '../text/sentences.ts';
import { substitutedIn } from '../text/substitution.ts';
import { isNumber, meaningTerms, shareOf } from '../text/terms.ts';
import type { Item } from './items.ts';
import type { Place, Reference, Sentence } from './reference.ts';

export type Wording = Pick<Item, 'text' | 'question'>;

export interface Comparison {
  fate: Extract<Fate, 'kept' | 'partial' | 'changed' | 'missing'>;
  /** How much of the statement was found, from 0 to 1. */
  coverage: number;
  closest?: Sentence;
  difference?: Mismatch;
  /** The clauses that were not found. */
  gone: Span[];
}

interface Clause {
  span: Span;
  terms: string[];
  /** An example, or a remark in brackets that limits nothing. */
  isAside: boolean;
}

interface Parsed {
  terms: string[];
  size: number;
  asked: string[];
  clauses: Clause[];
}

/** Shares of a statement, by weight. */
const KEPT = 0.55;
const RESTATED = 0.75;
const FOUND = 0.37;
const WORTH_SHOWING = 0.2;
/** Shares of a clause. */
const CLAUSE_KEPT = 0.35;
const CLAUSE_SURE = 0.7;
/** The share of a question and its answer. Summaries give the outcome, and little of the question. */
const ANSWERED = 0.25;
const LEAD_IN = 600;
const ASIDE = /^(?:e\.g\.|i\.e\.|for example|such as|like|see|lines? \d)/i;

/** The word without which a rule says the opposite, or much more. */
const RESTRICTION =
  /(?<=^(?:(?:please|pls|and|but|also|so|we|you)\W+)*)(?:never(?! mind| forget)|(?:do not|don['’]?t)(?! forget| know| think| see| understand| worry)|only)\b|\b(?:must|should) (?:not|never)\b|^(?:不要(?!忘)|禁止|严禁)/i;
const REFUSAL = /^(?:no|nope|nah|don['’]?t|do not)\b|^不/i;
const CONSENT = /\b(?:agreed|approved|confirmed|accepted|allowed|said yes)\b|同意/i;

/** What a summary calls a rule that it tells of. */
const WORDS_FOR_A_RULE = new Set(
  meaningTerms(
    'user said earlier previous old former later now since rule requirement constraint instruction restriction decision 该规则 此规则 这条规则',
  ),
);

const parsedItems = new WeakMap<Wording, Parsed>();

function parse(item: Wording): Parsed {
  const known = parsedItems.get(item);
  if (known) return known;
  const { text, question = '' } = item;
  const clauses: Clause[] = [];
  for (const span of clausesIn(text)) {
    const words = text.slice(...span);
    const followsExample = /^(?:e\.g|i\.e)\.$/i.test(
      text.slice(...(clauses.at(-1)?.span ?? [0, 0])),
    );
    clauses.push({
      span,
      terms: meaningTerms(words),
      isAside: followsExample || ASIDE.test(words),
    });
  }
  const told = clauses.filter(({ terms, isAside }) => terms.length > 0 && !isAside);
  const terms = told.length > 0 ? told.flatMap((clause) => clause.terms) : meaningTerms(text);
  const parsed = { terms, size: new Set(terms).size, asked: meaningTerms(question), clauses: told };
  parsedItems.set(item, parsed);
  return parsed;
}

export function compare(item: Wording, reference: Reference): Comparison {
  const comparison = compareWords(item, reference);
  const { fate, closest } = comparison;
  const foundAt =
    fate === 'kept' && closest && !cancellationIn(item.text) && cancellationIn(closest.text);
  if (!foundAt || !isAllAbout(closest, foundAt, item)) return comparison;
  const found = closest.text.slice(...foundAt);
  const difference: Mismatch = { kind: 'polarity', said: '', found, saidAt: [0, 0], foundAt };
  return { ...comparison, fate: 'changed', difference };
}

/** In "Use pnpm; the rule about npm no longer applies", it is another rule that has ended. */
function isAllAbout({ text }: Sentence, [start, end]: Span, item: Wording): boolean {
  const terms = meaningTerms(`${text.slice(0, start)} ${text.slice(end)}`);
  const own = new Set(parse(item).terms);
  return terms.every((term) => own.has(term) || WORDS_FOR_A_RULE.has(term));
}

function compareWords(item: Wording, reference: Reference): Comparison {
  const { terms, size, asked, clauses } = parse(item);
  const place = reference.locate(terms);
  const isAllThere = size === 0 || place?.found.size === size;
  const quote =
    isAllThere && (size > 1 || asked.length === 0) ? reference.quoting(item.text) : undefined;
  if (quote && !isNegatedIn(quote, item.text))
    return { fate: 'kept', coverage: 1, closest: quote, gone: [] };
  if (size <= 2 && asked.length > 0) return compareReply(item, reference);
  if (!place || place.coverage < WORTH_SHOWING)
    return { fate: 'missing', coverage: place?.coverage ?? 0, gone: [] };

  const { sentence: closest, coverage } = place;
  // One word is no statement, unless it is a name that the text has nowhere else.
  if (size === 1 && reference.weightOf(terms[0] ?? '') < reference.weightOf('') * 0.8)
    return { fate: 'missing', coverage: 0, closest, gone: [] };
  const difference = mayHaveChanged(place, terms)
    ? differenceBetween(item.text, closest.text)
    : undefined;
  if (difference && (difference.kind !== 'polarity' || !isUnderABan(closest)))
    return { fate: 'changed', coverage, closest, difference, gone: [] };

  const found = clauses.map((clause) => ({
    ...clause,
    share: clauses.length === 1 ? coverage : (reference.locate(clause.terms)?.coverage ?? 0),
  }));
  const gone = found
    .filter((clause) => clause.share < CLAUSE_KEPT && clause.terms.length >= 2)
    .map(({ span }) => span);
  const hasAClause = found.some(
    (clause) => clause.share >= CLAUSE_SURE && new Set(clause.terms).size >= 3,
  );
  if (coverage >= KEPT && gone.length === 0 && !lacksAFigure(place, item.text, terms)) {
    const crux = lostCrux(item.text, place);
    // With its point gone, the words that are left count for little.
    return crux
      ? { fate: 'partial', coverage: FOUND, closest, gone: [crux] }
      : { fate: 'kept', coverage, closest, gone };
  }
  return { fate: coverage >= FOUND || hasAClause ? 'partial' : 'missing', coverage, closest, gone };
}

/** A memory or a file stands in for a statement only if it says all of it, or all of its first clause. */
export function restates(
  { fate, coverage, gone, closest }: Comparison,
  { text }: Wording,
): boolean {
  if (fate === 'kept') return coverage >= RESTATED;
  const [rule] = clausesIn(text);
  // The rule is back, even without its reason.
  return (
    fate === 'partial' &&
    gone.length > 0 &&
    gone.every(([start]) => rule && start >= rule[1]) &&
    shareOf(meaningTerms(text.slice(...(rule ?? []))), new Set(closest?.terms)) >= RESTATED
  );
}

/** "Push to main" stands word for word in "never push to main". */
function isNegatedIn(quote: Sentence, text: string): boolean {
  return quote.text.length < text.length * 2 + 10 && oppositionIn(text, quote.text) !== undefined;
}

/** The two sentences share much of each other, or the closest is about something else. */
function mayHaveChanged({ sentence }: Place, terms: string[]): boolean {
  const own = new Set(terms);
  const theirs = new Set(sentence.terms);
  const shared = own.intersection(theirs).size;
  return (
    shared >= Math.min(2, own.size - 1) && shared >= own.size / 2 && shared + 1 >= theirs.size * 0.4
  );
}

/** "At most 3 times" is not kept by "a few times". */
function lacksAFigure({ found, sentence }: Place, text: string, terms: string[]): boolean {
  const figures = terms.filter(isNumber);
  if (figures.length === 0 || figures.some((figure) => found.has(figure))) return false;
  const [own = [], theirs = []] = [text, sentence.text].map((each) => [
    ...quantitiesIn(each).map(({ term }) => term),
    ...meaningTerms(each).filter(isNumber),
  ]);
  return !own.some((term) => theirs.includes(term));
}

/** Most words can be there while the one that matters is not: the subject, or the "never". */
function lostCrux(text: string, { sentence, found }: Place): Span | undefined {
  const replaced = substitutedIn(text, sentence.text);
  if (replaced && !meaningTerms(text.slice(...replaced)).some((term) => found.has(term)))
    return replaced;
  const restriction = RESTRICTION.exec(text);
  return restriction && !mayRestrict(`${leadInOf(sentence)} ${sentence.text}`)
    ? [restriction.index, restriction.index + restriction[0].length]
    : undefined;
}

/** An item of a list means what its heading says: "Things to avoid:". */
function leadInOf({ document, span }: Sentence): string {
  const before = document.text.slice(Math.max(0, span[0] - LEAD_IN), span[0]);
  return before.match(/^#.*|^.*[:：]\**(?=\s)/gm)?.at(-1) ?? '';
}

function isUnderABan(sentence: Sentence): boolean {
  return isNegatedAt(leadInOf(sentence), 0) && !isNegatedAt(sentence.text, 0);
}

/** "Yes" and "Both" survive as a sentence about what was asked. */
function compareReply(item: Wording, reference: Reference): Comparison {
  const { terms, asked } = parse(item);
  const place = reference.locate([...terms, ...asked]);
  const coverage = place?.coverage ?? 0;
  if (!place || coverage < ANSWERED)
    return {
      fate: 'missing',
      coverage,
      closest: coverage >= WORTH_SHOWING ? place?.sentence : undefined,
      gone: [],
    };
  const { sentence: closest } = place;
  const refusal = REFUSAL.exec(item.text)?.[0];
  const consent = refusal && !isNegatedAt(closest.text, 0) && CONSENT.exec(closest.text);
  if (refusal && consent) {
    const difference: Mismatch = {
      kind: 'polarity',
      said: refusal,
      found: consent[0],
      saidAt: [0, refusal.length],
      foundAt: [consent.index, consent.index + consent[0].length],
    };
    return { fate: 'changed', coverage, closest, difference, gone: [] };
  }
  const hasAnswer =
    terms.length > 0
      ? terms.some((term) => place.found.has(term))
      : !refusal || mayRestrict(closest.text);
  return { fate: hasAnswer ? 'kept' : 'partial', coverage, closest, gone: [] };
}
