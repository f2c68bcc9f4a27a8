/** Times the real window through Playwright, against a blank one in the same run. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { appendFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ElectronApplication, Page } from '@playwright/test';
import { launchElectron, MAIN_FILE } from '../e2e/support/launch.ts';
import { percentile } from './statistics.ts';

const LAUNCHES = 5;
const SAVES = 7;
const ROW = '[role=row][aria-selected]';

interface Options {
  env: NodeJS.ProcessEnv;
  /** A file of a scanned project. Lines are appended to it. */
  memoryFile: string;
  queries: string[];
  /** Stores the text as an agent would, and returns once that is acknowledged. */
  write(text: string): Promise<unknown>;
}

interface WindowTimes {
  blankWindowMs: number;
  usableWindowMs: number;
  searchP95Ms: number;
  selectionP95Ms: number;
  saveToScreenMs: number;
  writeToScreenMs: number;
}

export async function measureWindow(options: Options): Promise<WindowTimes> {
  const { env, memoryFile, queries } = options;
  const launches = await timeLaunches(env);
  const { electron, page } = await openUntil(MAIN_FILE, env, ROW);
  try {
    await page.getByText('Watching files').waitFor();
    const { searches, selections } = await timeBrowsing(page, queries);
    return {
      ...launches,
      searchP95Ms: percentile(searches, 0.95),
      selectionP95Ms: percentile(selections, 0.95),
      saveToScreenMs: await timeArrivals(page, (text) => appendFile(memoryFile, `- ${text}\n`)),
      writeToScreenMs: await timeArrivals(page, (text) => options.write(text)),
    };
  } finally {
    await electron.close();
  }
}

/** The floor: a window that shows one answer from SQLite in a utility process. */
function writeBlankApp(folder: string): string {
  const sqlite = JSON.stringify(createRequire(import.meta.url).resolve('better-sqlite3'));
  writeFileSync(join(folder, 'index.html'), '<!doctype html><title>Blank</title>');
  writeFileSync(
    join(folder, 'backend.cjs'),
    `const database = new (require(${sqlite}))(__dirname + '/blank.db');
     process.parentPort.postMessage(database.prepare('select 1').pluck().get());`,
  );
  writeFileSync(
    join(folder, 'main.cjs'),
    `const { app, BrowserWindow, utilityProcess } = require('electron');
     app.setPath('userData', __dirname + '/profile');
     app.once('ready', async () => {
       const backend = utilityProcess.fork(__dirname + '/backend.cjs');
       const answer = new Promise((resolve) => backend.once('message', resolve));
       const window = new BrowserWindow({ width: 1360, height: 860, webPreferences: { spellcheck: false } });
       window.webContents.session.setSpellCheckerLanguages([]);
       await window.loadFile(__dirname + '/index.html');
       await window.webContents.executeJavaScript('document.body.innerHTML = "<p>' + (await answer) + '</p>"');
     });`,
  );
  return join(folder, 'main.cjs');
}

/** Takes turns, so that a busy moment costs both alike. The first pair only warms the caches. */
async function timeLaunches(
  env: NodeJS.ProcessEnv,
): Promise<Pick<WindowTimes, 'blankWindowMs' | 'usableWindowMs'>> {
  async function timeLaunch(mainFile: string, selector: string): Promise<number> {
    const start = Date.now();
    const { electron, paintedAt } = await openUntil(mainFile, env, selector);
    await electron.close();
    return paintedAt - start;
  }

  const folder = mkdtempSync(join(tmpdir(), 'memoscope-blank-'));
  try {
    const blankFile = writeBlankApp(folder);
    const blank: number[] = [];
    const usable: number[] = [];
    for (let round = 0; round <= LAUNCHES; round++) {
      blank.push(await timeLaunch(blankFile, 'p'));
      usable.push(await timeLaunch(MAIN_FILE, ROW));
    }
    return {
      blankWindowMs: percentile(blank.slice(1), 0.5),
      usableWindowMs: percentile(usable.slice(1), 0.5),
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function openUntil(
  mainFile: string,
  env: NodeJS.ProcessEnv,
  selector: string,
): Promise<{ electron: ElectronApplication; page: Page; paintedAt: number }> {
  const electron = await launchElectron(mainFile, env);
  try {
    const page = await electron.firstWindow();
    await page.waitForURL(/index\.html/, { waitUntil: 'commit' });
    return { electron, page, paintedAt: await whenPainted(page, selector) };
  } catch (error) {
    await electron.close();
    throw error;
  }
}

/** The clock's time after the first frame that holds the text. Playwright's own waits poll too slowly. */
function whenPainted(page: Page, selector: string, text = ''): Promise<number> {
  return page.evaluate(
    async (wanted) => {
      const deadline = Date.now() + 30_000;
      do {
        if (Date.now() > deadline)
          throw new Error(`Never painted: ${wanted.selector} ${wanted.text}`);
        await new Promise(requestAnimationFrame);
      } while (
        ![...document.querySelectorAll(wanted.selector)].some((each) =>
          each.textContent.includes(wanted.text),
        )
      );
      await new Promise((resolve) => setTimeout(resolve));
      return Date.now();
    },
    { selector, text },
  );
}

/** From the input event to the end of the first frame in which that pane is no longer busy. */
async function timeResponse(
  page: Page,
  type: 'input' | 'click',
  pane: string,
  act: () => Promise<void>,
): Promise<number> {
  const watch = await page.evaluateHandle(
    (wanted) => ({
      elapsed: (async () => {
        const event = await new Promise<Event>((resolve) =>
          addEventListener(wanted.type, resolve, { once: true }),
        );
        do await new Promise(requestAnimationFrame);
        while (document.querySelector(`[aria-label="${wanted.pane}"][aria-busy=true]`));
        await new Promise((resolve) => setTimeout(resolve));
        return performance.now() - event.timeStamp;
      })(),
    }),
    { type, pane },
  );
  await act();
  return watch.evaluate(({ elapsed }) => elapsed);
}

/** Types each query a character at a time, then clicks rows that are too far apart to be prefetched. */
async function timeBrowsing(
  page: Page,
  queries: string[],
): Promise<{ searches: number[]; selections: number[] }> {
  // By text, and only the first time: the page answers a repeated search from its cache.
  const searches = new Map<string, number>();
  const selections: number[] = [];
  const rows = page.getByRole('grid', { name: 'Memories' }).locator(ROW);
  await page.keyboard.press('/');
  for (const query of queries) {
    await page.getByRole('searchbox').selectText();
    let typed = '';
    for (const character of query) {
      typed += character;
      const elapsed = await timeResponse(page, 'input', 'Memory list', () =>
        page.keyboard.type(character),
      );
      if (!searches.has(typed)) searches.set(typed, elapsed);
      // A fast typist's pace.
      await page.waitForTimeout(80);
    }
    const count = Math.min(await rows.count(), 9);
    for (let index = 2; index < count; index += 2) {
      selections.push(await timeResponse(page, 'click', 'Memory', () => rows.nth(index).click()));
    }
  }
  return { searches: [...searches.values()], selections };
}

/** From the start of a write to its row in the list, where the newest memory comes first. */
async function timeArrivals(page: Page, write: Options['write']): Promise<number> {
  await page.getByRole('searchbox').clear();
  const samples: number[] = [];
  for (let round = 0; round < SAVES; round++) {
    // Lets the last save settle, so that two are never read as one.
    await page.waitForTimeout(500);
    const text = `Benchmark line ${crypto.randomUUID().slice(0, 8)}`;
    const painted = whenPainted(page, ROW, text);
    const start = Date.now();
    await write(text);
    samples.push((await painted) - start);
  }
  return percentile(samples, 0.5);
}
