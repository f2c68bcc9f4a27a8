import { build, type BuildOptions } from 'rolldown';
import { build as buildPages } from 'vite';

/** CommonJS with lazy chunks: it starts faster than ES modules, and a verb loads only its code. */
function bundle(dir: string, input: Record<string, string>): BuildOptions {
  return {
    input,
    platform: 'node',
    external: ['electron', 'better-sqlite3'],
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

const scanner = 'core/backend/scanner-thread.ts';

await build([
  bundle('dist/cli', { memoscope: 'cli/memoscope.ts', scanner }),
  bundle('dist/electron', { main: 'electron/main.ts', backend: 'electron/backend.ts', scanner }),
  // A sandboxed preload cannot load chunks, so it is bundled alone.
  bundle('dist/preload', { preload: 'electron/preload.ts' }),
]);
await buildPages({ logLevel: 'warn' });
