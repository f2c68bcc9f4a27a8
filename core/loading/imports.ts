import { dirname, resolve } from 'node:path';
import { isFolder } from '../disk.ts';
import { expandHome } from '../environment.ts';
import type { Launch, Load, NamedBy } from '../harnesses/load-rules.ts';
import { bodyOf, mentionsIn } from './markup.ts';

export interface ImportRules {
  depth: number;
  /** Front matter and comments are taken out before a file is sent. */
  isStripped: boolean;
  /** Why the harness does not follow a project's import of this file. */
  refusal?(path: string): string | undefined;
}

/** Loads a file, and after it what it imports, depth first. */
export function loadWithImports(
  launch: Launch,
  load: Load,
  rules: ImportRules,
  namedBy: NamedBy = 'harness',
): void {
  const { source, when, condition } = load;
  const body = bodyOf(source.lines);
  launch.load({ ...load, followsImports: true, sent: rules.isStripped ? body : undefined });

  const targets = mentionsIn(body).flatMap(({ target, isJoined }) => (isJoined ? [] : target));
  const importer = namedBy === 'person' ? 'person' : 'repository';
  for (const target of new Set(targets)) {
    const path = resolve(dirname(source.realPath), expandHome(target, launch.environment.home));
    if (!launch.exists(path) || isFolder(path)) continue;
    let cause = importer === 'person' ? undefined : rules.refusal?.(path);
    if (rules.depth === 0) cause = 'it is imported too many levels deep';
    if (cause !== undefined) launch.leaveOut({ path, cause });
    const imported = cause === undefined && launch.open(path, importer);
    if (!imported) continue;
    const deeper = { ...rules, depth: rules.depth - 1 };
    loadWithImports(
      launch,
      { source: imported, when, condition, importedBy: source },
      deeper,
      importer,
    );
  }
}
