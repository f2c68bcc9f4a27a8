import { chmodSync, readFileSync } from 'node:fs';
import { build, type BuildOptions, type Plugin } from 'rolldown';
import { build as buildPages } from 'vite';

/** Bundled, better-sqlite3's many small files load faster. Its addon stays in its package. */
const sqliteAddon: Plugin = {
  name: 'sqlite-addon',
  transform: {
    filter: { id: /better-sqlite3[/\\]lib[/\\]binding\.js$/ },
    // `require.resolve` would first load Node's resolver for ES modules.
    handler: (code) =>
      code.replaceAll(
        '__dirname',
        "require.resolve.paths('better-sqlite3').map((each) => path.join(each, 'better-sqlite3/lib')).find(fs.existsSync)",
      ),
  },
};

/** Imports a file as its text, as Vite does for the tests. */
const rawText: Plugin = {
  name: 'raw-text',
  load: {
    filter: { id: /\?raw$/ },
    handler: (id) => ({ code: readFileSync(id.replace(/\?raw$/, ''), 'utf8'), moduleType: 'text' }),
  },
};

/** CommonJS with lazy chunks: it starts faster than ES modules, and a verb loads only its code. */
function bundle(dir: string, input: Record<string, string>): BuildOptions {
  return {
    input,
    platform: 'node',
    external: ['electron'],
    plugins: [sqliteAddon, rawText],
    // Its main file loads its parts in a way that a bundler cannot follow.
    resolve: { alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' } },
    output: {
      dir,
      cleanDir: true,
      format: 'cjs',
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name]-[hash].cjs',
      dynamicImportInCjs: false,
    },
  };
}

const threads = { scanner: 'core/backend/scanner-thread.ts', job: 'core/backend/job-thread.ts' };

await build([
  bundle('dist/cli', { memoscope: 'cli/memoscope.ts', ...threads }),
  bundle('dist/electron', { main: 'electron/main.ts', backend: 'electron/backend.ts', ...threads }),
  // A sandboxed preload cannot load chunks, so it is bundled alone.
  bundle('dist/preload', { preload: 'electron/preload.ts' }),
]);
// A linked command stays runnable after a rebuild.
chmodSync('dist/cli/memoscope.cjs', 0o755);
await buildPages({ logLevel: 'warn' });
