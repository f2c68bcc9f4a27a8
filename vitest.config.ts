import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{shared,core,cli,renderer}/**/*.test.ts'],
    setupFiles: ['core/testing/isolate.ts'],
    testTimeout: 60_000,
  },
});
