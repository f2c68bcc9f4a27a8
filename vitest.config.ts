import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{shared,core,cli,renderer,e2e/harnesses}/**/*.test.ts'],
    setupFiles: ['core/testing/isolate.ts'],
    testTimeout: 60_000,
  },
});
