import { chmodSync, cpSync, readFileSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { build, type BuildOptions, type Plugin } from 'rolldown';
import { build as buildPages } from 'vite';
import { notePackages, writeNotices } from './notices.ts';

/** Imports a file as its text, as Vite does for the tests. */
const rawText: Plugin = {
  name: 'raw-text',
  load: {
    filter: { id: /\?raw$/ },
    handler: (id) => ({ code: readFileSync(id.replace(/\?raw$/, ''), 'utf8'), moduleType: 'text' }),
  },
};

/** Works out a module's lists of words now, which would cost every hook several milliseconds. */
const precomputed: Plugin = {
  name: 'precomputed',
  load: {
    filter: { id: /\.precomputed\.ts$/ },
    handler: async (id) =>
      Object.entries((await import(pathToFileURL(id).href)) as object)
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
        .join('\n'),
  },
};

/** CommonJS with lazy chunks: it starts faster than ES modules, and a verb loads only its code. */
function bundle(dir: string, input: Record<string, string>): BuildOptions {
  return {
    input,
    platform: 'node',
    external: ['electron'],
    plugins: [rawText, precomputed, notePackages],
    // Lazy chunks may then take what they share with the entry from it, and that stays one file.
    preserveEntrySignatures: 'allow-extension',
    // Operations are imported lazily for the command's sake, and the backend loads some at once.
    checks: { ineffectiveDynamicImport: false },
    // Its main file loads its parts in a way that a bundler cannot follow.
    resolve: { alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' } },
    output: {
      dir,
      format: 'cjs',
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name]-[hash].cjs',
      dynamicImportInCjs: false,
      // One character outside ASCII makes V8 decode a whole file, and hold it at twice the size.
      charset: 'ascii',
      comments: { jsdoc: false, annotation: false },
    },
  };
}

/** The name has a hash of the content, by which its bytecode is cached. */
async function hashedBundle(name: string): Promise<string> {
  const options = bundle('dist/cli', { [name]: `cli/${name}.ts` });
  const { output } = await build({
    ...options,
    output: { ...options.output, entryFileNames: '[name]-[hash].cjs' },
  });
  return JSON.stringify(`./${output[0].fileName}`);
}

rmSync('dist', { recursive: true, force: true });
const define = { HOOK_BUNDLE: await hashedBundle('hook'), MAIN_BUNDLE: await hashedBundle('main') };
await build([
  { ...bundle('dist/cli', { memoscope: 'cli/memoscope.ts' }), transform: { define } },
  bundle('dist/electron', { main: 'electron/main.ts', backend: 'electron/backend.ts' }),
  // Apart from the command, whose chunks would otherwise be split by what each thread shares.
  bundle('dist/threads', {
    scanner: 'core/backend/scanner-thread.ts',
    job: 'core/backend/job-thread.ts',
    observer: 'core/proxy/observer-thread.ts',
  }),
  // A sandboxed preload cannot load chunks, so it is bundled alone.
  bundle('dist/preload', { preload: 'electron/preload.ts' }),
]);
// Bundled, better-sqlite3 looks for its addon here. So an installed Memoscope compiles nothing.
cpSync('node_modules/better-sqlite3/prebuilds', 'dist/prebuilds', { recursive: true });
// A linked command stays runnable after a rebuild.
chmodSync('dist/cli/memoscope.cjs', 0o755);
await buildPages({ logLevel: 'warn', plugins: [notePackages] });
writeNotices('dist/THIRD-PARTY.txt');
