/** Whether two listed options, or two names, can be two answers to one question. */
import type { Dispute } from './disputes.ts';
import type { Frame } from './frame.ts';
import type { Family } from './lexicon.ts';
import type { Term } from './terms.ts';
import { CUE } from './words/cues.ts';

export function optionDispute(mine: Term, yours: Term): Dispute | undefined {
  if (areOneSeries(mine, yours))
    return { kind: 'option', values: [[mine], [yours]], topics: [], doubt: 0 };
  const family = familyOf(mine, yours) ?? familyOf(yours, mine);
  if (!family) return undefined;
  // In "for JSON files", the option is what the rule is about.
  if (
    [mine, yours].every(
      ({ isQualifier, isModifier, isCondition }) => isCondition || (isQualifier && isModifier),
    )
  )
    return undefined;
  return { kind: 'option', values: [[mine], [yours]], topics: family.topics, doubt: 0 };
}

function familyOf({ role, families }: Term, rival: Term): Family | undefined {
  if (role !== 'option') return undefined;
  return families.find(
    (family) =>
      rival.families.includes(family) ||
      (!rival.isCondition &&
        (rival.isAnswer || !rival.isQualifier) &&
        family.standIns.includes(rival.spelling)),
  );
}

/** "H.264" and "H.265" are options of one choice, though no list has them. */
function areOneSeries(mine: Term, yours: Term): boolean {
  if (![mine, yours].every(({ role, isAnswer }) => role === 'literal' && isAnswer)) return false;
  const [own, theirs] = [mine, yours].map(({ spelling }) => spelling.replace(/\d+/g, '#'));
  return own === theirs && /^[^/]*#$/.test(own ?? '');
}

/** Each gives a name of its own as the answer. */
export function nameDispute(
  [a, own]: [Frame, Term[]],
  [b, theirs]: [Frame, Term[]],
): Dispute | undefined {
  const ofOneKind = namesOfOneKind([a, own], [b, theirs]);
  const [named, theirNamed] = ofOneKind ?? [answerAmong(own), answerAmong(theirs)];
  const values: Dispute['values'] = [
    named.length > 0 ? named : strangerAmong(own, theirNamed),
    theirNamed.length > 0 ? theirNamed : strangerAmong(theirs, named),
  ];
  const [[mine], [yours]] = values;
  if (!mine || !yours || optionDispute(mine, yours)) return undefined;
  const isNamed = (term: Term): boolean =>
    term.isName && term.role !== 'literal' && isNamedAnswer(term);
  const isGuess =
    !ofOneKind &&
    !haveOneForm(mine, yours) &&
    ![mine, yours].every(isNamedAnswer) &&
    ![mine, yours].some(isNamed);
  if (isGuess && ![mine, yours].every(isProper) && ![mine, yours].some(isProduct)) return undefined;
  // A thing can be done on two platforms, and is written in one language.
  const choosesOne = ({ keys, marks }: Frame): boolean =>
    keys.has('write') || marks.has('only') || marks.has('byDefault');
  const areBoth = (role: Term['role']): boolean => mine.role === role && yours.role === role;
  if (areBoth('scope') && !(choosesOne(a) && choosesOne(b))) return undefined;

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
  const isAskedFor = (topic: string): boolean => a.keys.has(topic) && b.keys.has(topic);
  const haveOneTask =
    purposes.some((topic) => theirPurposes.includes(topic)) ||
    [purposes[0], theirPurposes[0]].some((topic = '') => isAskedFor(topic));
  if (areListed && !haveOneTask) return undefined;
  // What a listed option is a choice for is known, whatever its rival is.
  const topics = [...purposes, ...theirPurposes];
  return {
    kind: 'name',
    values,
    topics,
    doubt: areUnlike ? 1 : isGuess || areBoth('option') || [mine, yours].some(isTrait) ? 0.4 : 0,
  };
}

/** "Controller 层" and "Service 层". */
function namesOfOneKind(...sides: [Frame, Term[]][]): [Term[], Term[]] | undefined {
  const [own, theirs] = sides.map(([{ terms }, unshared]) => {
    const at = terms.findIndex(
      (term, index) =>
        index > 0 &&
        term.isName &&
        term.isModifier &&
        !term.isDenied &&
        !term.isCondition &&
        CUE.kind.has(terms[index + 1]?.id) &&
        unshared.includes(term),
    );
    return at < 0 ? [] : terms.slice(at, at + 2);
  });
  return own?.[0] && theirs?.[0] && own[1]?.id === theirs[1]?.id
    ? [[own[0]], [theirs[0]]]
    : undefined;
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

/** Against a product, the one word that no list has can be another, though it has no capital. */
function strangerAmong(unshared: Term[], rivals: Term[]): Term[] {
  if (!rivals.some(isProduct)) return [];
  const words = unshared.filter(
    ({ role, isDenied, isCondition, isPurpose }) =>
      role === 'word' && !isDenied && !isCondition && !isPurpose,
  );
  return words.length === 1 ? words : [];
}

function isProduct({ role, isName }: Term): boolean {
  return isName && (role === 'option' || role === 'word');
}

function isPath({ spelling, id }: Term): boolean {
  return /\/|\.[a-z]{2,4}$/.test(spelling) || id === 'alongside';
}

/** Two paths, two colours or two names of one pattern are likely to answer one question. */
export function haveOneForm(mine?: Term, yours?: Term): boolean {
  if (!mine || !yours) return false;
  const [own = '', theirs] = [mine, yours].map(({ spelling }) =>
    spelling.replace(/[a-z]+/g, 'a').replace(/\d+/g, '0'),
  );
  return (
    (own === theirs && own.length > 3) ||
    [mine, yours].every(isPath) ||
    [mine, yours].every(({ spelling }) => /^[\da-f]{6}$/.test(spelling))
  );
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
