/** Where one statement forbids what the other asks for. */
import type { Dispute } from './disputes.ts';
import type { Frame } from './frame.ts';
import { AKIN, isTelling, likenessOf } from './overlap.ts';
import { optionDispute } from './rival-choices.ts';
import type { Term } from './terms.ts';
import { isTakenForGranted } from './unsaid.ts';

const UNSAID_SHARE = 0.3;

/** Each clause in which the one denies what the other asks for. */
export function denialsOf(one: Frame, other: Frame): Dispute[] {
  const denied = one.terms.filter(({ isDenied }) => isDenied);
  if (denied.length === 0) return [];
  const [asked, alsoDenied] = [false, true].map((sign) =>
    other.terms.filter(({ isDenied }) => isDenied === sign),
  ) as [Term[], Term[]];
  const alsoAsked = one.terms.filter(({ isDenied }) => !isDenied);
  const isElliptic = alsoDenied.every(({ role }) => !/^(?:word|thing|literal|scope)$/.test(role));
  const likeness = (term: Term, others: Term[]): number =>
    others.reduce((best, each) => Math.max(best, likenessOf(term, each)), 0);

  return Array.from(Map.groupBy(denied, ({ clause }) => clause).values()).flatMap((terms) => {
    // "It is generated, so don't edit it" names before the ban what "don't edit X" names within it.
    if (
      isElliptic &&
      terms.some((term) => term.role === 'action' && likeness(term, alsoDenied) >= AKIN)
    )
      return [];
    const sum = (part: (term: Term) => number): number =>
      terms.reduce((total, term) => total + term.weight * part(term), 0);
    // What the other takes for granted is neither opposed nor left over.
    const whole = sum((term) =>
      likeness(term, asked) === 0 && (!isTelling(term) || isTakenForGranted(term, one, other))
        ? UNSAID_SHARE
        : 1,
    );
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
    const forbidden = asked.filter((term) => isTelling(term) && likeness(term, terms) >= AKIN);
    return {
      kind: 'polarity',
      values: [[], []],
      topics: [],
      doubt,
      opposed: forbidden,
    } satisfies Dispute;
  });
}
