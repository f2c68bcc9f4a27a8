/**
 * Loads the command's bundles with all of their bytecode from a cache. Node's own compile cache holds only each
 * file's top level, and compiling the functions and resolving the files would add a quarter to a hook's time.
 */
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { DAY_MS } from '../shared/time.ts';
import { listFolder, orNothing } from '../core/disk.ts';

const KEPT_MS = 30 * DAY_MS;

/** A bundle's name has a hash of its content, so a cached one is never stale. */
export function compiledLoader(bundles: string, caches: string): (id: string) => unknown {
  // Bytecode made under other options is refused, and two callers would keep replacing each other's.
  const options = `${process.execArgv.join()}${process.env.NODE_OPTIONS ?? ''}`;
  const engine = process.versions.v8 + options.replace(/\W/g, '').slice(0, 100);
  const loaded = new Map<string, { exports: unknown }>();

  function load(id: string): unknown {
    if (!id.startsWith('./')) return require(id);
    const known = loaded.get(id);
    if (known) return known.exports;
    const [path, own] = [bundles + id.slice(1), { exports: {} }];
    loaded.set(id, own);
    const run = scriptOf(path, `${caches}/${engine}-${id.slice(2)}`).runInThisContext() as (
      ...scope: unknown[]
    ) => void;
    run(own.exports, load, own, path, bundles);
    return own.exports;
  }

  function scriptOf(filename: string, cache: string): Script {
    const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
    const cachedData = orNothing(() => readFileSync(cache));
    const cached = cachedData && new Script(source, { filename, cachedData });
    if (cached && !cached.cachedDataRejected) return cached;
    const script = compiledWhole(source, filename);
    orNothing(() => save(caches, cache, script.createCachedData()));
    return script;
  }
  return load;
}

function compiledWhole(source: string, filename: string): Script {
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  setFlagsFromString('--no-lazy');
  try {
    return new Script(source, { filename });
  } finally {
    // V8 accepts a cache only under the flags that it was made with.
    setFlagsFromString('--lazy');
  }
}

function save(folder: string, path: string, bytecode: Buffer): void {
  mkdirSync(folder, { recursive: true });
  // V8 does not check the bytes, so a file must be whole before it has its name.
  writeFileSync(`${path}.${process.pid}`, bytecode, { flush: true });
  renameSync(`${path}.${process.pid}`, path);
  for (const old of listFolder(folder).map(({ name }) => join(folder, name)))
    if (Date.now() - statSync(old).mtimeMs > KEPT_MS) rmSync(old, { recursive: true });
}
