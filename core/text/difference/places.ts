/** The same values, said of other things. */
import type { Span } from '../../../shared/session-views.ts';
import { covers, spotAt, termsWithin, type Pair, type Side } from './sides.ts';

type Values = (side: Side) => Side['tokens'];

interface Setting {
  term: string;
  span: Span;
  /** What the value is said of. */
  subject: Set<string>;
}

const PART = /(?:(?![,;，；](?!\d)| and | while | but ).)+/g;

function settingsOf(side: Side, values: Side['tokens']): Setting[] {
  return [...side.text.matchAll(PART)].flatMap(({ 0: words, index }) => {
    const span: Span = [index, index + words.length];
    const [value, ...more] = values.filter((each) => covers(each.span)({ span }));
    if (!value || more.length > 0) return [];
    return { ...value, subject: termsWithin(side, span).difference(new Set([value.term])) };
  });
}

/** "The API on 8080 and the admin panel on 9090" does not put the panel on 8080. */
export function misplaced(said: Side, found: Side, valuesOf: Values): Pair[] {
  const values = valuesOf(said);
  const settings = values.length > 1 ? settingsOf(said, values) : [];
  if (settings.length < 2) return [];
  return settingsOf(found, valuesOf(found)).flatMap((theirs): Pair[] => {
    const fits = (setting: Setting, rather: Setting): boolean => {
      const distinct = setting.subject.difference(rather.subject);
      return distinct.size > 0 && distinct.isSubsetOf(theirs.subject);
    };
    const same = settings.filter(({ term }) => term === theirs.term);
    const meant = settings.find(
      (rival) => same.length > 0 && same.every((own) => fits(rival, own) && !fits(own, rival)),
    );
    return meant ? [[spotAt(said, meant.span), spotAt(found, theirs.span)]] : [];
  });
}
