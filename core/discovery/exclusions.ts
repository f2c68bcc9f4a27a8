/** What the person has asked not to be read: files by pattern, and whole projects. */
import { dirname } from 'node:path';
import picomatch from 'picomatch';
import type { Context } from '../context.ts';
import { pathWithin } from '../disk.ts';
import { checkoutAt, homeOf, projectRootOf, type Checkout } from '../projects/checkouts.ts';
import { isUnwatched } from '../projects/watching.ts';
import { readSettings } from '../settings.ts';

/** Tells whether an absolute path that the checkout leads to must stay unread. */
export function exclusionTest(context: Context, checkout: Checkout): (path: string) => boolean {
  const settings = readSettings(context.store);
  if (isUnwatched(settings, checkout.project)) return () => true;
  if (settings.exclusions.length + settings.unwatched.length === 0) return () => false;

  const home = homeOf(context);
  const { inHome = [], inProject = [] } = Object.groupBy(settings.exclusions, (pattern) =>
    pattern.startsWith('~/') ? 'inHome' : 'inProject',
  );
  const matchesInHome = matcherOf(inHome.map((pattern) => pattern.slice(2)));
  const matchesInProject = matcherOf(inProject);
  return (path) => {
    // A link or an import can lead into another project, which is then the one that decides.
    const owner = checkoutAt(context.store, projectRootOf(context, dirname(path))) ?? checkout;
    const roots = [checkout.root, owner.root].filter((root) => root !== home);
    return (
      isUnwatched(settings, owner.project) ||
      matchesInHome(pathWithin(home, path)) ||
      roots.some((root) => matchesInProject(pathWithin(root, path)))
    );
  };
}

/** A pattern that names a folder covers all that is in it. */
function matcherOf(patterns: string[]): (path: string | undefined) => boolean {
  const isMatch = picomatch(
    patterns.flatMap((pattern) => [pattern, `${pattern}/**`]),
    { dot: true },
  );
  return (path) => path !== undefined && isMatch(path);
}
