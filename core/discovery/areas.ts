/** The folders where a checkout's memory files can be, and the rules that pick them out. */
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import picomatch from 'picomatch';
import { PERSONAL } from '../../shared/model.ts';
import type { Context } from '../context.ts';
import { realPath } from '../disk.ts';
import { mainCheckout } from '../git/layout.ts';
import type { FileRule, Harness, OutsideFolder } from '../harnesses/harness.ts';
import { HARNESSES } from '../harnesses/index.ts';
import type { Checkout } from '../projects/checkouts.ts';
import { readSettings } from '../settings.ts';

export interface Rule extends FileRule {
  /** The harness that loads such files. */
  reader?: string;
  /** A setting names the file, which is no memory file unless it is loaded. */
  isConfigured?: true;
}

export interface Area {
  folder: string;
  /** What its files' paths start with in the ledger: nothing in a checkout, else `label:`. */
  prefix: string;
  rules: Rule[];
}

/** Files that are no one harness's. Agents read them when told to, or Health says that none does. */
const CONVENTIONS: Rule[] = [
  { glob: '**/docs/memory/*.md' },
  { glob: '{handoff,HANDOFF,Handoff}.md' },
  { glob: '{agents,Agents}.md' },
];

export const TEXT_FILE = /\.(md|mdc|mdx|markdown|txt)$/i;
const CONFIGURED_PATTERNS = 100;

export function areasOf({ store, environment }: Context, checkout: Checkout): Area[] {
  const outside = (foldersOf: (harness: Harness) => OutsideFolder[] | undefined): Area[] =>
    HARNESSES.flatMap((harness) =>
      (foldersOf(harness) ?? []).map(({ folder, label, rules }) => ({
        folder: realPath(folder) ?? resolve(folder),
        prefix: `${label}:`,
        rules: readBy(harness, rules),
      })),
    );
  const { globs } = readSettings(store);
  if (checkout.project === PERSONAL) {
    const own = globs
      .filter((glob) => glob.startsWith('~/'))
      .map((glob) => ({ glob: glob.slice(2) }));
    const found = HARNESSES.flatMap((harness) => readBy(harness, harness.homeFiles ?? []));
    const rules = [...found, { glob: 'AGENTS.md' }, ...own];
    const home = { folder: checkout.root, prefix: 'home:', rules };
    return [...outside((harness) => harness.personalFolders?.(environment)), home];
  }

  const rules = [
    ...HARNESSES.flatMap((harness) => readBy(harness, harness.projectFiles)),
    ...HARNESSES.flatMap(({ unloadedFiles = [] }) => unloadedFiles),
    ...CONVENTIONS,
    ...globs.filter((glob) => !glob.startsWith('~/')).map((glob) => ({ glob })),
  ];
  const inside = { folder: checkout.root, prefix: '', rules };
  if (mainCheckout(checkout.root) !== checkout.root) return [inside];
  return [inside, ...outside((harness) => harness.projectFolders?.(environment, checkout.root))];
}

/** A repository's settings are untrusted, so they can name only text files, by a few plain patterns. */
export async function configuredRules(
  { environment }: Context,
  { root }: Checkout,
): Promise<Rule[]> {
  const all = await Promise.all(
    HARNESSES.map(async (harness) =>
      readBy(harness, (await harness.configuredFiles?.(environment, root)) ?? []),
    ),
  );
  return all
    .flat()
    .filter(({ glob }) => isPlainPattern(glob) && TEXT_FILE.test(glob))
    .slice(0, CONFIGURED_PATTERNS)
    .map((rule) => ({ ...rule, isConfigured: true }));
}

/** It stays in the project, and has too few stars to make matching slow. */
function isPlainPattern(glob: string): boolean {
  const isPlain = /^(?![/~!]|\.\.)[^(){}:]{1,200}$/.test(glob);
  const parts = glob.split('/');
  return (
    isPlain &&
    parts.filter((part) => part === '**').length <= 2 &&
    parts.every((part) => part === '**' || part.split('*').length <= 2)
  );
}

function readBy({ name }: Harness, rules: FileRule[]): Rule[] {
  return rules.map((rule) => ({ ...rule, reader: name }));
}

const tests = new Map<string, (path: string) => boolean>();

/** Compiling a glob costs more than a small project's walk, so it is done once, and only if a path could match. */
function testOf(glob: string): (path: string) => boolean {
  return tests.getOrInsertComputed(glob, () => {
    const ending = endingOf(glob);
    let isMatch: picomatch.Matcher | undefined;
    return (path) => path.endsWith(ending) && (isMatch ??= picomatch(glob, { dot: true }))(path);
  });
}

/** The plain text that every match ends with. */
function endingOf(glob: string): string {
  return /\.?\w*$/.exec(glob)?.[0] ?? '';
}

/** Gives the rules that a path within the area falls under. A shadowed file loses its reader. */
export function matcherFor({ folder, rules }: Area): (path: string) => Rule[] {
  return (path) =>
    rules
      .filter(({ glob }) => testOf(glob)(path))
      .flatMap((rule) => {
        const isShadowed = rule.unless?.some((other) =>
          existsSync(resolve(folder, dirname(path), other)),
        );
        if (!isShadowed) return rule;
        return rule.isConfigured ? [] : { ...rule, reader: undefined };
      });
}

/** Nearly every file of a large repository is ruled out by how its name ends. */
export function fileNameTest({ rules }: Area): (path: string) => boolean {
  const endings = new Set(rules.map(({ glob }) => endingOf(glob)));
  const pattern = new RegExp(
    `(?:${Array.from(endings, (each) => RegExp.escape(each)).join('|')})$`,
  );
  return (path) => pattern.test(path);
}

/** Tells whether a folder is one that the rules name, or is on the way to one. */
export function namedFolderTest({ rules }: Area): (folder: string) => boolean {
  const named = rules.map((rule) => {
    const isAnywhere = rule.glob.startsWith('**/');
    const parts = rule.glob
      .slice(isAnywhere ? 3 : 0)
      .split('/')
      .slice(0, -1);
    const prefixes = parts.map((_, index) => parts.slice(0, index + 1).join('/'));
    const base = picomatch.scan(`${parts.join('/')}/*`).base;
    // Under a leading `**`, `docs` is worth entering only at the root, and `.claude` anywhere.
    const nested = isAnywhere ? prefixes.filter((prefix) => prefix.startsWith('.')) : [];
    return base === '' && isAnywhere
      ? []
      : [...prefixes, ...nested.map((prefix) => `**/${prefix}`)];
  });
  const own = Array.from(new Set(named.flat()), testOf);
  return (folder) => own.some((test) => test(folder));
}
