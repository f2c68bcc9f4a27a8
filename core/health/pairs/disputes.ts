/** The points on which two statements would disagree, if they were about one thing. */
import type { Amount } from './amounts.ts';
import type { Frame } from './frame.ts';
import { areOpposite, undoingOf } from './opposites.ts';
import { likenessOf, termsLacking } from './overlap.ts';
import type { Term } from './terms.ts';

export interface Dispute {
  kind: 'amount' | 'option' | 'name' | 'polarity';
  /** The terms of each side that are in dispute. A plain negation has none. */
  values: [Term[], Term[]];
  /** What both are about by naming these values. */
  topics: string[];
  /** From 0 to 1: how far the values themselves could both stand. */
  doubt: number;
}

/** Ideas that say what a number counts. Two numbers of different ones measure different things. */
const MEASURES = /^(?:line|character|file|row|replica|spaces|request|word|day|user|table|worker)$/;

/** Two values of one setting are seldom more than this many times each other. */
const FAR_APART = 60;
/** Two statements that differ on more points than this are not rivals on any. */
const MOST_DISPUTES = 6;

export function disputesBetween(a: Frame, b: Frame): Dispute[] {
  const [own, theirs] = [termsLacking(a, b), termsLacking(b, a)];
  const disputes = [
    ...denialsOf(a, b),
    ...denialsOf(b, a).map(flipped),
    nameDispute([a, own], [b, theirs]),
  ];
  for (const mine of own)
    for (const yours of theirs) {
      if (mine.isDenied || yours.isDenied) continue;
      const dispute = mine.amount
        ? amountDispute([a, mine], [b, yours])
        : (optionDispute(mine, yours) ?? reversal(mine, yours));
      if (!dispute || (dispute.kind === 'option' && agreeInFamily(a, b, mine))) continue;
      disputes.push({ ...dispute, values: [wholeValue(own, mine), wholeValue(theirs, yours)] });
    }
  const undoings = [undoingOf(a, own, b), undoingOf(b, theirs, a)];
  if (undoings.filter(Boolean).length === 1 && !disputes.some((each) => each?.kind === 'polarity'))
    disputes.push({
      kind: 'polarity',
      values: [undoings[0] ? [undoings[0]] : [], undoings[1] ? [undoings[1]] : []],
      topics: [],
      doubt: 0.5,
    });
  return disputes.filter((dispute) => dispute !== undefined).slice(0, MOST_DISPUTES);
}

/** Where both also name one option, they list what is there and choose nothing. */
function agreeInFamily(a: Frame, b: Frame, { families }: Term): boolean {
  return a.terms.some(
    (term) =>
      !term.isDenied &&
      term.families.some((family) => families.includes(family)) &&
      b.terms.some(({ id, isDenied }) => id === term.id && !isDenied),
  );
}

function areOneValue(left?: Term, right?: Term): boolean {
  if (!left || !right) return false;
  const gap = right.span[0] - left.span[1];
  // Chinese has a classifier between the two: 4 个空格.
  if (left.amount?.dimension === '' && right.role === 'option') return gap <= 2;
  if (gap > 1) return false;
  if (left.amount) return left.isModifier && left.amount.dimension === right.amount?.dimension;
  const isName = (term: Term): boolean =>
    term.role === 'option' || (term.isName && term.role !== 'action');
  return isName(left) && (isName(right) || right.amount?.dimension === '');
}

/** With the unshared terms that are part of it: "Spring Data JPA 3", "8px 12px", "2 spaces". */
function wholeValue(unshared: Term[], value: Term): Term[] {
  let from = unshared.indexOf(value);
  let to = from;
  // The name before a number says what it is the number of: "Java 17", "Node 20".
  const isSameKind = (term?: Term): boolean => !value.amount || term?.amount !== undefined;
  while (isSameKind(unshared[from - 1]) && areOneValue(unshared[from - 1], unshared[from]))
    from -= 1;
  while (areOneValue(unshared[to], unshared[to + 1])) to += 1;
  return unshared.slice(from, to + 1);
}

function flipped(dispute: Dispute): Dispute {
  return { ...dispute, values: [dispute.values[1], dispute.values[0]] };
}

function amountDispute([a, mine]: [Frame, Term], [b, yours]: [Frame, Term]): Dispute | undefined {
  if (!mine.amount || !yours.amount) return undefined;
  if (mine.amount.dimension !== yours.amount.dimension)
    return differWithoutUnit([a, mine], yours.amount) || differWithoutUnit([b, yours], mine.amount)
      ? { kind: 'amount', values: [[mine], [yours]], topics: [], doubt: 0.3 }
      : undefined;
  const [own, theirs] = [mine.amount.value, yours.amount.value];
  // An address is no rival to a count.
  if (own.split('.').length > 3 !== theirs.split('.').length > 3) return undefined;
  // Version 20.11 is a version 20.
  if (own.startsWith(`${theirs}.`) || theirs.startsWith(`${own}.`)) return undefined;
  const counted = [measureOf(a, mine), measureOf(b, yours)];
  if (counted.every(Boolean) && counted[0] !== counted[1]) return undefined;

  const isLower = isBelow(own, theirs);
  const [low, high] = isLower ? [mine, yours] : [yours, mine];
  if (low.bound === 'least' && high.bound === 'most') return undefined;
  const isDefault = (term: Term): boolean => (term === mine ? a : b).marks.has('byDefault');
  // A bare number above a floor is mostly a case of it, and one below a ceiling another ceiling.
  const isWithin = low.bound === 'least' || (high.bound === 'most' && isDefault(low));
  const doubt = low.bound === high.bound ? 0 : isWithin ? 1 : high.bound === 'most' ? 0.2 : 0;
  const isFarApart = Number(high.amount?.value) > Number(low.amount?.value) * FAR_APART;
  return {
    kind: 'amount',
    values: [[mine], [yours]],
    topics: [],
    doubt: Math.max(doubt, isFarApart ? 0.4 : 0),
  };
}

/** Some units go without saying: "375 wide", "a rate of 0.1". */
function differWithoutUnit([frame, bare]: [Frame, Term], { value, dimension }: Amount): boolean {
  if (bare.amount?.dimension !== '' || frame.keys.has(`~${dimension}`) || measureOf(frame, bare))
    return false;
  const figure = Number(bare.amount.value);
  if (dimension === 'percent') return figure < 1 && Math.abs(figure * 100 - Number(value)) > 1e-6;
  if (dimension === 'bitrate') return figure !== Number(value) * 1e3 && figure !== Number(value);
  return /^(?:pixels|money|frequency|degrees)$/.test(dimension) && figure !== Number(value);
}

/** Part by part, so that version 3.9 is below 3.12. */
function isBelow(one: string, other: string): boolean {
  const [own = [], theirs = []] = [one, other].map((value) => value.split('.').map(Number));
  const at = own.findIndex((part, index) => part !== theirs[index]);
  return own[0] === 0 ? Number(one) < Number(other) : (own[at] ?? 0) < (theirs[at] ?? 0);
}

function measureOf({ terms }: Frame, amount: Term): string | undefined {
  const next = terms
    .slice(terms.indexOf(amount) + 1)
    .find(({ role }) => role !== 'everyday' && role !== 'light');
  return amount.isModifier && !amount.amount?.dimension && MEASURES.test(next?.id ?? '')
    ? next?.id
    : undefined;
}

function optionDispute(mine: Term, yours: Term): Dispute | undefined {
  if (areOneSeries(mine, yours))
    return { kind: 'option', values: [[mine], [yours]], topics: [], doubt: 0 };
  const family = mine.families.find((each) => yours.families.includes(each));
  if (!family || mine.role !== 'option') return undefined;
  // In "for JSON files", the option is what the rule is about.
  if (
    [mine, yours].every(
      ({ isQualifier, isModifier, isCondition }) => isCondition || (isQualifier && isModifier),
    )
  )
    return undefined;
  return { kind: 'option', values: [[mine], [yours]], topics: family.topics, doubt: 0 };
}

/** "H.264" and "H.265" are options of one choice, though no list has them. */
function areOneSeries(mine: Term, yours: Term): boolean {
  if (![mine, yours].every(({ role, isAnswer }) => role === 'literal' && isAnswer)) return false;
  const [own, theirs] = [mine, yours].map(({ spelling }) => spelling.replace(/\d+/g, '#'));
  return own === theirs && /^[^/]*#$/.test(own ?? '');
}

/** Each gives a name of its own as the answer. */
function nameDispute([a, own]: [Frame, Term[]], [b, theirs]: [Frame, Term[]]): Dispute | undefined {
  const values: Dispute['values'] = [answerAmong(own), answerAmong(theirs)];
  const [[mine], [yours]] = values;
  if (!mine || !yours || optionDispute(mine, yours)) return undefined;
  const isNamed = (term: Term): boolean =>
    term.isName && term.role !== 'literal' && isNamedAnswer(term);
  const isGuess = ![mine, yours].every(isNamedAnswer) && ![mine, yours].some(isNamed);
  if (isGuess && ![mine, yours].every(isProper)) return undefined;
  // A thing can be done on two platforms, and is written in one language.
  const choosesOne = ({ keys, marks }: Frame): boolean =>
    keys.has('write') || marks.has('only') || marks.has('byDefault');
  const areBoth = (role: Term['role']): boolean => mine.role === role && yours.role === role;
  if (areBoth('scope') && !(choosesOne(a) && choosesOne(b))) return undefined;

  const isPath = ({ spelling, id }: Term): boolean => spelling.includes('/') || id === 'alongside';
  // A project has many commands that start alike: `make lint`, `make test`.
  const isArgument = ({ terms }: Frame, term: Term): boolean => {
    const previous = terms[terms.indexOf(term) - 1];
    return (
      term.role !== 'literal' && previous?.isName === true && term.span[0] - previous.span[1] <= 1
    );
  };
  const areUnlike = isPath(mine) !== isPath(yours) || (isArgument(a, mine) && isArgument(b, yours));
  // An adjective such as "absolute" has its rivals in the lists.
  const isTrait = ({ role, isName, isModifier }: Term): boolean =>
    role === 'option' && !isName && isModifier;
  const [purposes = [], theirPurposes = []] = [mine, yours].map(({ families }) =>
    families.flatMap((family) => family.topics),
  );
  // A database and a cache can both hold sessions, but a font and a queue have no task in common.
  const areListed = mine.families.length > 0 && yours.families.length > 0 && !areBoth('scope');
  if (areListed && !purposes.some((topic) => theirPurposes.includes(topic))) return undefined;
  // What a listed option is a choice for is known, whatever its rival is.
  const topics = [...purposes, ...theirPurposes];
  return {
    kind: 'name',
    values,
    topics,
    doubt: areUnlike ? 1 : isGuess || areBoth('option') || [mine, yours].some(isTrait) ? 0.4 : 0,
  };
}

/** The names of the first clause that has any. */
function answerAmong(unshared: Term[]): Term[] {
  const asked = unshared.filter((term) => !term.isCondition && !term.isDenied && !term.amount);
  const sure = asked.filter(isNamedAnswer);
  // Chinese has no capitals, and a product's name can be in lower case.
  const names =
    sure.length > 0
      ? sure
      : asked.filter(
          ({ role, isAnswer, isName, isQualifier, isModifier }) =>
            role === 'word' && (isAnswer || (isName && isQualifier && !isModifier)),
        );
  const found = names.length > 0 ? names : asked.filter(isProper).slice(-1);
  return found.filter(({ clause }) => clause === found[0]?.clause);
}

/** A name that is no modifier, and so can be what is chosen. */
function isProper({ role, isName, isModifier, isPurpose }: Term): boolean {
  return (
    !isPurpose &&
    (role === 'option' || role === 'literal' || (role === 'word' && isName && !isModifier))
  );
}

function isNamedAnswer(term: Term): boolean {
  return term.isValue || (term.isAnswer && (term.isName || term.role === 'option'));
}

/** "Keep it" against "delete it". */
function reversal(mine: Term, yours: Term): Dispute | undefined {
  return areOpposite(mine, yours)
    ? { kind: 'polarity', values: [[mine], [yours]], topics: [], doubt: 0.2 }
    : undefined;
}

/** Each clause in which the one denies what the other asks for. */
function denialsOf(one: Frame, other: Frame): Dispute[] {
  const denied = one.terms.filter(({ isDenied }) => isDenied);
  if (denied.length === 0) return [];
  const [asked, alsoDenied] = [false, true].map((sign) =>
    other.terms.filter(({ isDenied }) => isDenied === sign),
  ) as [Term[], Term[]];
  const alsoAsked = one.terms.filter(({ isDenied }) => !isDenied);
  const likeness = (term: Term, others: Term[]): number =>
    Math.max(0, ...others.map((each) => likenessOf(term, each)));

  return Array.from(Map.groupBy(denied, ({ clause }) => clause).values()).flatMap((terms) => {
    const sum = (part: (term: Term) => number): number =>
      terms.reduce((total, term) => total + term.weight * part(term), 0);
    const whole = sum(() => 1);
    const opposed = sum((term) => likeness(term, asked));
    const isNew = (term: Term): number =>
      Number(
        likeness(term, asked) > 0.5 &&
          likeness(term, alsoAsked) < 1 &&
          likeness(term, alsoDenied) < 1,
      );
    if (sum(isNew) < Math.min(0.5, whole) || sum((term) => likeness(term, alsoDenied)) >= opposed)
      return [];
    // "Use uv, never pip" chooses against "install with pip".
    const used = asked.find(
      (each) => each.role === 'option' && terms.some(({ id }) => id === each.id),
    );
    const choice = used && alsoAsked.map((chosen) => optionDispute(chosen, used)).find(Boolean);
    const isAboutNoMore = (topics: string[]): boolean =>
      asked.every(
        (term) =>
          term === used ||
          term.weight < 0.5 ||
          [term.id, ...term.senses].some((idea) => one.keys.has(idea) || topics.includes(idea)),
      );
    if (choice && choice.values[0][0]?.id !== used.id)
      return { ...choice, doubt: isAboutNoMore(choice.topics) ? 0 : 1 };
    // The less of its statement the clause is, the less its denial is the point.
    const isMinor = whole < one.weight * 0.35 && terms[0]?.clause !== one.terms[0]?.clause;
    const doubt = Math.min(1, (whole - opposed) / Math.min(whole, 1.5) + (isMinor ? 0.3 : 0));
    return { kind: 'polarity', values: [[], []], topics: [], doubt } satisfies Dispute;
  });
}
