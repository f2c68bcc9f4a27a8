/** The memory files that a statement can be rescued into. */
import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { MemoscopeError } from '../../shared/errors.ts';
import { PERSONAL } from '../../shared/model.ts';
import type { Context } from '../context.ts';
import { areasOf, matcherFor } from '../discovery/areas.ts';
import { exclusionTest } from '../discovery/exclusions.ts';
import { isFolder, pathWithin, realPath } from '../disk.ts';
import { expandHome } from '../environment.ts';
import { filesOfCheckout, isOutside, shownPath } from '../files/records.ts';
import { mainCheckout } from '../git/layout.ts';
import { HARNESSES } from '../harnesses/index.ts';
import { allCheckouts, type Checkout } from '../projects/checkouts.ts';
import { harnessName } from '../sessions/read.ts';
import { PROXY_HARNESS } from '../sessions/records.ts';
import { switchedOffBy } from '../sharing/shadowing.ts';

/** A project, and the harness that is meant to read the file. */
interface Owner {
  scope: string;
  harness?: string;
}

export interface Target {
  checkout: Checkout;
  /** As the ledger has it, and as people know it. */
  path: string;
  shown: string;
  readers: string[];
  isNew: boolean;
}

/** The caller's checkout of the owner's project, else the main one. Then the person's own files. */
export function checkoutsFor(context: Context, { scope }: Owner): Checkout[] {
  const all = allCheckouts(context.store).filter(({ root }) => isFolder(root));
  const own = all.filter(({ project }) => project === scope);
  const best =
    own.find(({ id }) => id === context.checkout?.id) ??
    own.find(({ root }) => mainCheckout(root) === root) ??
    own[0];
  const personal = all.find(({ project }) => project === PERSONAL);
  return [...new Set([best, personal])].filter((checkout) => checkout !== undefined);
}

/** The likeliest first: what the owner's harness reads at every start. */
export function targetsFor(context: Context, owner: Owner): Target[] {
  const reader = harnessName(owner.harness ?? '');
  const checkouts = checkoutsFor(context, owner);
  const existing = checkouts.flatMap((checkout) =>
    filesOfCheckout(context.store, checkout.id)
      .filter(
        ({ shape, error, readOnlyCause }) =>
          shape === 'entries' && error === null && readOnlyCause === null,
      )
      .map((file) => {
        const isAtStart =
          file.readers.includes(reader) && file.reach === '' && !isOutside(file.path);
        const rank =
          Number(checkout.project !== owner.scope) * 1000 +
          Number(!isAtStart) * 500 +
          file.path.length;
        return {
          checkout,
          path: file.path,
          shown: shownPath(file),
          readers: file.readers,
          isNew: false,
          isAtStart,
          rank,
        };
      }),
  );
  existing.sort((a, b) => a.rank - b.rank);
  // Only where the harness has no such file yet, since a new CLAUDE.md would switch off an AGENTS.md.
  const [checkout] = checkouts;
  // Nothing says what a script behind the proxy reads, so any file of the project will do.
  const isBare = owner.harness === PROXY_HARNESS && existing[0]?.checkout !== checkout;
  const name = isBare
    ? 'AGENTS.md'
    : HARNESSES.find(({ id }) => id === owner.harness)?.instructionFile;
  const isNeeded =
    checkout?.project === owner.scope && owner.scope !== PERSONAL && !existing[0]?.isAtStart;
  const created =
    isNeeded && name !== undefined && newTarget(context, checkout, join(checkout.root, name));
  return created ? [created, ...existing] : existing;
}

export function newTarget(context: Context, checkout: Checkout, file: string): Target | undefined {
  if (existsSync(file) || switchedOffBy(context, checkout, file)) return undefined;
  if (exclusionTest(context, checkout)(file)) return undefined;
  for (const area of areasOf(context, checkout)) {
    const inside = pathWithin(area.folder, file);
    const rules = inside === undefined ? [] : matcherFor(area)(inside);
    if (
      inside === undefined ||
      rules.length === 0 ||
      rules.some(({ holdsTopics, readOnlyCause }) => holdsTopics ?? readOnlyCause)
    )
      continue;
    const readers = [...new Set(rules.flatMap(({ reader }) => reader ?? []))];
    return {
      checkout,
      path: area.prefix + inside,
      shown: area.prefix === '' ? inside : file,
      readers,
      isNew: true,
    };
  }
  return undefined;
}

/** `typed` is absolute, or from the project's root. The file may be one that does not exist yet. */
export function targetNamed(context: Context, owner: Owner, typed: string): Target {
  const checkouts = checkoutsFor(context, owner);
  const path = resolve(checkouts[0]?.root ?? '/', expandHome(typed, context.environment.home));
  const real = realPath(path) ?? join(realPath(dirname(path)) ?? dirname(path), basename(path));
  const target =
    targetsFor(context, owner).find(
      ({ checkout, shown }) => resolve(checkout.root, shown) === real,
    ) ?? checkouts.map((checkout) => newTarget(context, checkout, real)).find(Boolean);
  if (target) return target;
  const [harm] = checkouts.flatMap((checkout) => switchedOffBy(context, checkout, real) ?? []);
  if (harm !== undefined) throw new MemoscopeError('refused', `${harm} Name that file instead.`);
  throw new MemoscopeError(
    'refused',
    `${typed} is not a memory file of this project that can take a new entry. Name one such as CLAUDE.md or AGENTS.md, ` +
      'or add its pattern with "memoscope settings --add-glob".',
  );
}
