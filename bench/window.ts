/** Times the real window through Playwright, against a blank one in the same run. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { appendFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { MAIN_FILE } from '../e2e/support/launch.ts';
import { openUntil, ROW, timeResponse, whenPainted } from './page-timing.ts';
import { megabytesOf } from './processes.ts';
import { percentile } from './statistics.ts';

const LAUNCHES = 5;
const SAVES = 7;
const VISITS = 5;
/** Long enough for the first scan, and what follows it. */
const SETTLE_MS = 5000;
const LOADING = 'main .loading, main [aria-busy=true]';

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
  blankMegabytes: number;
  megabytes: number;
  /** Each screen's times, when visited after a write, and those of each other action. */
  actions: Map<string, number[]>;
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
    await page.waitForTimeout(SETTLE_MS);
    const megabytes = await megabytesOf(electron);
    const { searches, selections } = await timeBrowsing(page, queries);
    return {
      ...launches,
      megabytes,
      searchP95Ms: percentile(searches, 0.95),
      selectionP95Ms: percentile(selections, 0.95),
      saveToScreenMs: await timeArrivals(page, (text) => appendFile(memoryFile, `- ${text}\n`)),
      writeToScreenMs: await timeArrivals(page, (text) => options.write(text)),
      actions: await timeActions(page, options),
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
): Promise<Pick<WindowTimes, 'blankWindowMs' | 'usableWindowMs' | 'blankMegabytes'>> {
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
    const { electron, page } = await openUntil(blankFile, env, 'p');
    await page.waitForTimeout(SETTLE_MS);
    return {
      blankMegabytes: await megabytesOf(electron).finally(() => electron.close()),
      blankWindowMs: percentile(blank.slice(1), 0.5),
      usableWindowMs: percentile(usable.slice(1), 0.5),
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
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
      const elapsed = await timeResponse(page, 'input', busy('Memory list'), () =>
        page.keyboard.type(character),
      );
      if (!searches.has(typed)) searches.set(typed, elapsed);
      // A fast typist's pace.
      await page.waitForTimeout(80);
    }
    const count = Math.min(await rows.count(), 9);
    for (let index = 2; index < count; index += 2) {
      selections.push(
        await timeResponse(page, 'click', busy('Memory'), () => rows.nth(index).click()),
      );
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

function busy(pane: string): string {
  return `[aria-label="${pane}"][aria-busy=true]`;
}

async function timeActions(page: Page, options: Options): Promise<Map<string, number[]>> {
  const times = new Map<string, number[]>();
  const time = async (
    name: string,
    type: 'click' | 'input' | 'keydown',
    act: () => Promise<unknown>,
  ): Promise<void> => {
    times.getOrInsert(name, []).push(await timeResponse(page, type, LOADING, act));
    await page.waitForTimeout(200);
  };
  const buttonsOf = (name: string): Locator =>
    page.getByRole('navigation', { name }).getByRole('button');
  for (let visit = 0; visit < VISITS; visit += 1) {
    // The page would otherwise answer from its cache.
    await options.write(`Written before visit ${visit}`);
    await page.waitForTimeout(1500);
    for (const button of await buttonsOf('Screens').all())
      await time(`open ${/[a-z]+/i.exec(await button.innerText())?.[0]}`, 'click', () =>
        button.click(),
      );
    await buttonsOf('Screens').nth(1).click();
    for (const button of (await buttonsOf('Projects').all()).toReversed())
      await time('choose a project', 'click', () => button.click());
    for (const index of [visit + 1, 0])
      await time('filter by type', 'input', () =>
        page.getByRole('combobox').first().selectOption({ index }),
      );
    await page.getByRole('grid', { name: 'Memories' }).locator(ROW).first().click();
    await time('next row', 'keydown', () => page.keyboard.press('ArrowDown'));
  }
  return times;
}
