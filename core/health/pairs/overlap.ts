/** Lines up the terms of two statements: what both have, and what each has alone. */
import { isGrammar } from './chinese.ts';
import type { Frame } from './frame.ts';
import type { Term, Token } from './terms.ts';
import { classifiesAName, goTogether, isTakenForGranted } from './unsaid.ts';

export interface Overlap {
  sides: [Side, Side];
  /** The weight of what both have. */
  shared: number;
}

/** One statement's terms, without those in dispute. */
export interface Side {
  frame: Frame;
  terms: Term[];
  matched: Term[];
  /** Those that the other lacks, in the clauses that matter. */
  lone: Term[];
  /** Those that the other lacks, but that go without saying. */
  implied: Term[];
  /** Those that the other takes for granted, with nothing of its own in their place. */
  unsaid: Term[];
  /** The weights of the shared terms, of the lone ones, and of those in a reason or an afterthought. */
  shared: number;
  rest: number;
  aside: number;
  /** The same for an alternative that it rules out: "…, not by hand". */
  turnedDown: number;
}

/** The likeness of a word to one that it can stand for. */
export const AKIN = 0.85;
const PARTLY = 0.6;

/** Lighter terms are everyday words. */
export function isTelling({ weight }: Term): boolean {
  return weight >= 0.5;
}

export function likenessOf(a: Token, b: Token): number {
  if (a.id === b.id) return 1;
  if (b.senses.includes(a.id)) return AKIN;
  for (const sense of a.senses) if (sense === b.id) return AKIN;
  if (a.role === 'word' && b.role === 'word' && (growsFrom(a, b) || growsFrom(b, a))) return AKIN;
  if (a.role === 'literal' && b.role === 'literal') return 0;
  for (const part of a.parts) if (part === b.id || b.parts.includes(part)) return PARTLY;
  for (const sense of a.senses) if (b.senses.includes(sense)) return PARTLY;
  return b.parts.includes(a.id) ? PARTLY : 0;
}

/** The stemmer leaves some endings on, and Chinese has a short and a long form of many a word: 收, 收取. */
function growsFrom({ id, isName }: Token, { id: root }: Token): boolean {
  if (isName || !id.startsWith(root)) return false;
  return id > '\u3000' ? id.length === 2 : /^.?(?:abl|er|or|ion|ment)$/.test(id.slice(root.length));
}

/** A name such as `build` is not matched by the everyday word that both have besides. */
export function termsLacking(one: Frame, other: Frame): Term[] {
  const countIn = ({ terms }: Frame, id: string): number =>
    terms.filter((term) => term.id === id).length;
  return one.terms.filter(({ id, isName, isAnswer, role }) =>
    isName && isAnswer && role !== 'option'
      ? countIn(other, id) < countIn(one, id)
      : !other.terms.some((term) => term.id === id),
  );
}

/** `values` are left out of the measure, and `topics` go without saying. */
export function overlapOf(
  a: Frame,
  b: Frame,
  values: [Term[], Term[]] = [[], []],
  topics: string[] = [],
): Overlap {
  const [own, theirs] = [sideOf(a, values[0], b, topics), sideOf(b, values[1], a, topics)];
  const unsaid = [
    unsaidOf(own, values[0], theirs, topics),
    unsaidOf(theirs, values[1], own, topics),
  ] as const;
  excuse(own, unsaid[0]);
  excuse(theirs, unsaid[1]);
  return { sides: [own, theirs], shared: (own.shared + theirs.shared) / 2 };
}

/** A word is not left unsaid where the other has one of its own for that part. */
function unsaidOf({ frame, lone }: Side, values: Term[], other: Side, topics: string[]): Term[] {
  const isPredicate = ({ role }: Term): boolean => role === 'action' || role === 'attribute';
  return lone.filter(
    (term) =>
      (isTakenForGranted(term, frame, other.frame, topics) ||
        classifiesAName(term, frame, values)) &&
      !other.lone.some(
        (each) =>
          isTelling(each) && isPredicate(each) === isPredicate(term) && !goTogether(term, each),
      ),
  );
}

function excuse(side: Side, unsaid: Term[]): void {
  if (unsaid.length === 0) return;
  side.unsaid = unsaid;
  side.lone = side.lone.filter((term) => !unsaid.includes(term));
  side.rest = Math.max(0, side.rest - unsaid.reduce((total, { weight }) => total + weight, 0));
}

function isSpeltOutIn({ role, parts }: Term, { terms, keys }: Frame): boolean {
  if (parts.length < 2 || !parts.every((part) => keys.has(part))) return false;
  // Two paths can be made of the same words.
  return role !== 'literal' || !terms.some((term) => term.role === 'literal');
}

/** One word can be several of the other's: "commit message", 商详 for 商品详情, FK for "foreign key". */
function likenessToAll(word: Term, frame: Frame, other: Frame): number {
  const { id, spelling, role, isName } = word;
  const { terms } = other;
  if (role === 'scope' || role === 'amount') return 0;
  if (isSpeltOutIn(word, other)) return AKIN;
  if (terms.some((term) => term.parts.includes(id) && isSpeltOutIn(term, frame))) return AKIN;
  if (spelling < '\u3000') {
    const isShort = role === 'word' && isName && spelling.length > 1 && spelling.length < 5;
    return isShort &&
      terms
        .map((term) => term.spelling[0])
        .join('')
        .includes(spelling)
      ? AKIN
      : 0;
  }
  const found = Array.from(spelling).filter(
    (each) => terms.some((term) => term.spelling.includes(each)) && !isGrammar(each),
  );
  if (found.length === 0) return 0;
  const isWhole = found.length === spelling.length && role !== 'option';
  return isWhole ? AKIN : PARTLY;
}

function sideOf(frame: Frame, values: Term[], other: Frame, topics: string[]): Side {
  const terms = frame.terms.filter((term) => !values.includes(term));
  const implied = new Set(topics);
  for (const { role, id, families } of other.terms)
    if (role === 'option' && frame.keys.has(id))
      for (const family of families) for (const topic of family.topics) implied.add(topic);
  const likenesses = terms.map((term) => {
    let best = 0;
    for (const each of other.terms) best = Math.max(best, likenessOf(term, each));
    return best >= AKIN ? best : Math.max(best, likenessToAll(term, frame, other));
  });
  const balance = new Map<number, number>();
  for (const [index, { clause, weight }] of terms.entries())
    balance.set(clause, (balance.get(clause) ?? 0) + weight * ((likenesses[index] ?? 0) - 0.4));

  const side: Side = {
    frame,
    terms,
    matched: [],
    lone: [],
    implied: [],
    unsaid: [],
    shared: 0,
    rest: 0,
    aside: 0,
    turnedDown: 0,
  };
  const isDisputed = (clause: number): boolean => values.some((value) => value.clause === clause);
  // What looked like a reason is the rule, where it has the value in dispute or all that is shared.
  const isThePoint = (clause: number): boolean =>
    isDisputed(clause) ||
    (values.length === 0 && [...balance].every(([each, sum]) => sum > 0 === (each === clause)));
  const mainClause =
    frame.terms.find(
      ({ isCondition, isPurpose, clause }) => !isCondition && (!isPurpose || isThePoint(clause)),
    )?.clause ?? 0;
  const seen = new Set<string>();
  for (const [index, term] of terms.entries()) {
    const { id, clause, weight, senses } = term;
    const likeness = likenesses[index] ?? 0;
    const isImplied =
      likeness < AKIN && (implied.has(id) || senses.some((sense) => implied.has(sense)));
    if (likeness >= AKIN) side.matched.push(term);
    // A word that both a reason and its rule have counts where the rule has it.
    const isRepeated =
      clause < mainClause && terms.some((each) => each.id === id && each.clause === mainClause);
    if (seen.has(id) || isRepeated) continue;
    seen.add(id);
    side.shared += weight * (isImplied ? PARTLY : likeness);
    if (isImplied) side.implied.push(term);
    if (likeness >= AKIN || isImplied || (term.isPurpose && clause !== mainClause)) continue;
    const isAside =
      clause > mainClause &&
      // A condition that follows an afterthought belongs to that.
      (!term.isCondition || clause > mainClause + 1) &&
      (balance.get(clause) ?? 0) < 0 &&
      !isDisputed(clause);
    side[!isAside ? 'rest' : term.isDenied ? 'turnedDown' : 'aside'] += weight * (1 - likeness);
    if (!isAside) side.lone.push(term);
  }
  return side;
}
