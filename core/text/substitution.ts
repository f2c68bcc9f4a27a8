/** Tells a look-alike from a rewording: "never log passwords" is not "never log email addresses". */
import type { Span } from '../../shared/session-views.ts';
import { sideOf } from './difference/sides.ts';
import { isNumber, type Token } from './terms.ts';

const LONGEST_RUN = 2;

/** The words of `said` in whose place `found` has others, where the words around them are the same. */
export function substitutedIn(said: string, found: string): Span | undefined {
  const [own, theirs] = [said, found].map((text) =>
    sideOf(text).tokens.filter(({ term }) => !isNumber(term)),
  ) as [Token[], Token[]];
  const [gone, ...more] = runsOnlyIn(own, theirs);
  if (!gone || more.length > 0) return undefined;
  const isInItsPlace = ({ before, after, span }: Run): boolean =>
    before === gone.before &&
    after === gone.after &&
    (before ?? after) !== undefined &&
    !haveOneRoot(said.slice(...gone.span), found.slice(...span));
  return gone.length <= LONGEST_RUN &&
    runsOnlyIn(theirs, own).some((run) => run.length <= LONGEST_RUN && isInItsPlace(run))
    ? gone.span
    : undefined;
}

interface Run {
  span: Span;
  length: number;
  before?: string;
  after?: string;
}

function runsOnlyIn(tokens: Token[], others: Token[]): Run[] {
  const shared = new Set(others.map(({ term }) => term));
  const runs: Run[] = [];
  let open: Run | undefined;
  for (const [index, { term, span }] of tokens.entries()) {
    if (shared.has(term)) {
      if (open) open.after = term;
      open = undefined;
    } else if (open) {
      open.span = [open.span[0], span[1]];
      open.length += 1;
    } else runs.push((open = { span, length: 1, before: tokens[index - 1]?.term }));
  }
  return runs;
}

/** A stemmer misses some forms of one word, and all of them in most languages. */
function haveOneRoot(a: string, b: string): boolean {
  return a.slice(0, 4).toLowerCase() === b.slice(0, 4).toLowerCase();
}
