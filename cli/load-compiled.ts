/**
 * Loads the command's bundles with all of their bytecode from a cache. Node's own compile cache holds only each
 * file's top level, and compiling the functions and resolving the files would add a quarter to a hook's time.
 */
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';
import { DAY_MS } from '../shared/time.ts';
import { listFolder, orNothing } from '../core/disk.ts';

const KEPT_MS = 30 * DAY_MS;

/** A bundle's name has a hash of its content, so a cached one is never stale. */
export function compiledLoader(bundles: string, caches: string): (id: string) => unknown {
  // Bytecode made under other options is refused, and two callers would keep replacing each other's.
  const options = `${process.execArgv.join()}${process.env.NODE_OPTIONS ?? ''}`;
  const engine = `${process.versions.v8}-${process.arch}${options.replace(/\W/g, '').slice(0, 100)}`;
  const loaded = new Map<string, { exports: unknown }>();
  let isTidied = false;

  function load(id: string): unknown {
    if (!id.startsWith('./')) return require(id);
    const known = loaded.get(id);
    if (known) return known.exports;
    const [path, own] = [bundles + id.slice(1), { exports: {} }];
    const run = scriptOf(path, `${caches}/${engine}-${id.slice(2)}`).runInThisContext() as (
      ...scope: unknown[]
    ) => void;
    loaded.set(id, own);
    try {
      run(own.exports, load, own, path, bundles);
    } catch (error) {
      // As `require` does, so that nobody is handed half a module.
      loaded.delete(id);
      throw error;
    }
    return own.exports;
  }

  function scriptOf(filename: string, cache: string): Script {
    const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
    const cachedData = orNothing(() => readCache(cache));
    const cached = cachedData && new Script(source, { filename, cachedData });
    if (cached && !cached.cachedDataRejected) return cached;
    if (!isTidied) removeOld(caches);
    isTidied = true;
    return (
      orNothing(() => compileAndSave(source, filename, cache)) ?? new Script(source, { filename })
    );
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

/** V8 runs damaged bytecode unchecked. A second copy shows damage, in far less time than a checksum takes to load. */
function readCache(path: string): Buffer | undefined {
  const copies = readFileSync(path);
  const bytecode = copies.subarray(0, copies.length >> 1);
  return bytecode.equals(copies.subarray(bytecode.length)) ? bytecode : undefined;
}

/** Throws if there is nowhere to keep the bytecode, before the work of making it. */
function compileAndSave(source: string, filename: string, path: string): Script {
  const unfinished = `${path}.${process.pid}`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(unfinished, 'A full disk refuses even this.');
    const script = compiledWhole(source, filename);
    const bytecode = script.createCachedData();
    writeFileSync(unfinished, Buffer.concat([bytecode, bytecode]));
    renameSync(unfinished, path);
    return script;
  } finally {
    rmSync(unfinished, { force: true });
  }
}

function removeOld(folder: string): void {
  for (const { name } of listFolder(folder)) {
    const path = join(folder, name);
    // Another process may be renaming or removing it.
    orNothing(
      () => Date.now() - statSync(path).mtimeMs > KEPT_MS && rmSync(path, { recursive: true }),
    );
  }
}
