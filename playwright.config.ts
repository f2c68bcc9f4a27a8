import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  // Windows on one display would take the keyboard from each other.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  // Generous, because these only bound a failure. Speed is measured in bench/.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
});
