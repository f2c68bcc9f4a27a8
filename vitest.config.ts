import { defineConfig } from 'vitest/config';

declare module 'vitest' {
  interface ProvidedContext {
    /** The fault tests run at full length. */
    isLong: boolean;
  }
}

export default defineConfig({
  test: {
    include: ['{shared,core,cli,renderer,scripts,e2e/harnesses}/**/*.test.ts'],
    setupFiles: ['core/testing/isolate.ts'],
    provide: { isLong: process.env.npm_lifecycle_event === 'faults' },
    testTimeout: 60_000,
  },
});
