/** Finds the one place in which a statement is an edit of another. */
import type { Frame } from './frame.ts';
import { AKIN, likenessOf } from './overlap.ts';
import type { Term, Token } from './terms.ts';

/** One statement's side of an edit. */
export interface Slot {
  frame: Frame;
  /** The tokens of the edited clause: before the edit, in it, and after it. */
  before: Token[];
  inside: Token[];
  after: Token[];
  /** The terms in the edit. There are none where only the grammar differs. */
  values: Term[];
  /** The terms that both have, up to the end of the edited clause. */
  kept: Term[];
  /** What it goes on to say, other than a reason that it marks as one. */
  tail: Term[];
}

/** An edit can add or drop these, and still be about the same thing. */
const LOOSE = new Set('filler light where may not denial only byDefault observed'.split(' '));
const ENDS_A_CLAUSE = new Set(['break', 'because', 'purpose', 'instead']);
const MARKS = new Set(['most', 'least', 'above', 'below', 'before', 'after', 'when']);
const CONFINES = /^(?:unless|when|only|without)$/;

/** What follows the edited clause is a reason or an afterthought, and may differ freely. */
export function editBetween(a: Frame, b: Frame): [Slot, Slot] | undefined {
  let [from, theirFrom] = [0, 0];
  for (;;) {
    const [own, theirs] = [clauseAt(a, from), clauseAt(b, theirFrom)];
    const [mine, yours] = [own.filter(isFirm), theirs.filter(isFirm)];
    const shortest = Math.min(mine.length, yours.length);
    let [head, tail] = [0, 0];
    while (head < shortest && areAlike(mine[head], yours[head])) head += 1;
    while (head + tail < shortest && areAlike(mine.at(-1 - tail), yours.at(-1 - tail))) tail += 1;
    const isSame = head === mine.length && head === yours.length;
    if (shortest === 0 || (head + tail === 0 && from === 0)) return undefined;
    if (!isSame && head + tail === shortest) return undefined;

    from = a.tokens.indexOf(own.at(-1) as Token) + 1;
    theirFrom = b.tokens.indexOf(theirs.at(-1) as Token) + 1;
    if (isSame && isDenied(a, own) === isDenied(b, theirs)) continue;
    const isCase = setsACase(own) || setsACase(theirs);
    if (provisoOf(a, from, isCase) !== provisoOf(b, theirFrom, isCase)) return undefined;
    return [
      slotOf(a, own, mine.slice(head, mine.length - tail)),
      slotOf(b, theirs, yours.slice(head, yours.length - tail)),
    ];
  }
}

/** "Enabled" only stands for the lack of a negation. */
function isFirm({ role, id }: Token): boolean {
  return !LOOSE.has(role) && id !== 'enable';
}

function areAlike(one?: Token, other?: Token): boolean {
  if (!one || !other) return false;
  return MARKS.has(one.role) ? one.role === other.role : likenessOf(one, other) >= AKIN;
}

/** The next clause that says anything. A label such as "Note:" says nothing. */
function clauseAt({ tokens }: Frame, from: number): Token[] {
  let clause: Token[] = [];
  for (let index = from; index < tokens.length; index += 1) {
    const token = tokens[index] as Token;
    if (!ENDS_A_CLAUSE.has(token.role)) clause.push(token);
    else if (clause.some(isFirm)) break;
    else if (token.role === 'break') clause = [];
    else return [];
  }
  return clause;
}

function termsWithin({ terms }: Frame, tokens: Token[]): Term[] {
  const [from, to] = [tokens[0]?.span[0] ?? 0, tokens.at(-1)?.span[1] ?? 0];
  return terms.filter(({ span }) => span[0] >= from && span[1] <= to);
}

function isDenied(frame: Frame, clause: Token[]): boolean {
  return termsWithin(frame, clause).some((term) => term.isDenied);
}

/** "After three failures, …" is no rule until its next clause. */
function setsACase(clause: Token[]): boolean {
  const ends = [clause[0], clause.at(-1)];
  return ends.some((token) => /^(?:when|where|before|after)$/.test(token?.role ?? ''));
}

/** What is said after the edit, if it completes the rule or confines it: "…, unless it is a draft". */
function provisoOf({ tokens }: Frame, from: number, isCase: boolean): string {
  const reason = tokens.findIndex(({ role }) => role === 'because' || role === 'purpose');
  const rest = tokens.slice(from, reason < 0 ? undefined : reason);
  const isConfined = rest.some(({ role, id }) => CONFINES.test(role) || /^(?:but|但是?)$/.test(id));
  return isCase || isConfined || rest[1]?.role === 'where'
    ? String(rest.filter(isFirm).map(({ id }) => id))
    : '';
}

function slotOf(frame: Frame, clause: Token[], changed: Token[]): Slot {
  const from = changed[0] ? clause.indexOf(changed[0]) : clause.length;
  const to = changed[0] ? clause.indexOf(changed.at(-1) as Token) + 1 : clause.length;
  // The parts of a compound share its span.
  const values = termsWithin(frame, changed).filter((term) =>
    changed.some(({ id }) => id === term.id),
  );
  const end = clause.at(-1)?.span[1] ?? 0;
  return {
    frame,
    before: clause.slice(0, from),
    inside: clause.slice(from, to),
    after: clause.slice(to),
    values,
    tail: frame.terms.filter(({ span, isPurpose }) => span[0] >= end && !isPurpose),
    kept: frame.terms.filter((term) => term.span[1] <= end && !values.includes(term)),
  };
}
