/** How much of a core the open window takes while nothing happens, with many projects watched. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ElectronApplication, Page } from '@playwright/test';
import { restAfter } from '../core/backend/host.ts';
import { call } from '../core/operations.ts';
import { MAIN_FILE } from '../e2e/support/launch.ts';
import { openUntil, ROW } from './page-timing.ts';
import { processorSecondsOf } from './processes.ts';
import type { Seeded } from './seed.ts';

export const PROJECTS = 200;
/** V8 compacts each heap once, some time after the start. A short watch would take that for the usual. */
const WATCHED_MS = 120_000;
const QUIET_MS = 3000;

/** In percent. A rescan's cost is spread over the rest that follows it. */
export async function measureIdle({
  context,
  env,
  folder,
  sentence,
}: Seeded): Promise<{ resting: number; rescans: number }> {
  const folders = Array.from({ length: PROJECTS - 1 }, (_, index) => join(folder, `idle-${index}`));
  for (const root of folders) {
    mkdirSync(join(root, 'src'), { recursive: true });
    execFileSync('git', ['init', '--quiet', root], { env });
    writeFileSync(
      join(root, 'CLAUDE.md'),
      Array.from({ length: 30 }, () => `- ${sentence()}\n`).join(''),
    );
  }
  await call(context, 'scan', { folders });

  const { electron, page } = await openUntil(MAIN_FILE, env, ROW);
  try {
    await page.getByText('Watching files').waitFor({ timeout: 120_000 });
    const start = await whenQuiet(electron, page);
    await page.waitForTimeout(WATCHED_MS);
    const rested = await processorSecondsOf(electron);
    await page.keyboard.press('ControlOrMeta+k');
    await page.keyboard.type('Scan again');
    await page.keyboard.press('Enter');
    await page.getByText('Scanning…').waitFor();
    const scanStart = performance.now();
    await page.getByText('Watching files').waitFor({ timeout: 120_000 });
    const scanMs = performance.now() - scanStart;
    const rescanned = await whenQuiet(electron, page);
    return {
      resting: ((rested - start) * 100_000) / WATCHED_MS,
      rescans: ((rescanned - rested) * 100_000) / restAfter(scanMs),
    };
  } finally {
    await electron.close();
  }
}

/** Gives the seconds of work so far, once they grow by less than a twentieth of the time. */
async function whenQuiet(electron: ElectronApplication, page: Page): Promise<number> {
  for (let before = -Infinity; ;) {
    const now = await processorSecondsOf(electron);
    if (now - before < QUIET_MS / 20_000) return now;
    before = now;
    await page.waitForTimeout(QUIET_MS);
  }
}
