/** Measures the scan of conversations through the built command. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { claudeSession } from '../core/testing/transcripts.ts';
import { COMMAND, createScratch } from './scratch.ts';
import { percentile } from './statistics.ts';
import { writeCorpus } from './transcript-corpus.ts';

export interface TranscriptFigures {
  megabytes: number;
  parseMs: number;
  firstScanMs: number;
  peakMegabytes: number;
  /** The store and its WAL at their largest, as a share of the transcripts. */
  storeShare: number;
  emptyMs: number;
  rescanMs: number;
  appendToSmallMs: number;
  appendToLargeMs: number;
  receiptsMs: number;
  firstHistorySearchMs: number;
  historySearchMs: number;
}

const MEGABYTES = 260;
const PROJECTS = 5;
const LARGE_SESSION_TURNS = 4000;

/** The floor: read each file as a string, split it and parse its lines. */
const PARSE = `
  const fs = require('node:fs');
  for (const name of fs.readdirSync('.', { recursive: true }))
    if (name.endsWith('.jsonl'))
      for (const line of fs.readFileSync(name, 'utf8').split('\\n')) if (line) JSON.parse(line);`;
/** Runs inside the command, where it sees the WAL before the last connection removes it. */
const PROBE = `
  const fs = require('node:fs');
  const size = (end) => fs.statSync(process.env.HOME + '/.memoscope/memoscope.db' + end, { throwIfNoEntry: false })?.size ?? 0;
  let [rss, wal] = [0, 0];
  const look = () => ([rss, wal] = [Math.max(rss, process.memoryUsage.rss()), Math.max(wal, size('-wal'))]);
  setInterval(look, 10).unref();
  process.on('exit', () => console.error(look()[0], size('') + wal));`;

function medianOf(rounds: number, measures: (() => number)[]): number[] {
  const all = Array.from({ length: rounds }, () => measures.map((measure) => measure()));
  return measures.map((_, index) =>
    percentile(
      all.map((round) => round[index] ?? NaN),
      0.5,
    ),
  );
}

export function measureTranscripts(): TranscriptFigures {
  const scratch = createScratch();
  const { folder, env } = scratch;
  const { home, storeFolder } = scratch.context.environment;
  let printed = '';
  const time = (...args: string[]): number => {
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, args, {
      env,
      cwd: home,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    printed = stderr.toString();
    if (status !== 0) throw new Error(printed);
    return performance.now() - start;
  };
  const script = (name: string, code: string): string => {
    writeFileSync(join(folder, name), code);
    return join(folder, name);
  };
  const memoscope = COMMAND;

  try {
    const projects = Array.from({ length: PROJECTS }, (_, index) =>
      join(folder, `project-${index}`),
    );
    for (const project of projects) {
      mkdirSync(project);
      writeFileSync(join(project, 'CLAUDE.md'), '- Run the tests before every commit.\n');
      spawnSync('git', ['init', '--quiet'], { env, cwd: project });
    }
    const { bytes } = writeCorpus({ home, projects, megabytes: MEGABYTES, seed: Date.now() % 1e6 });
    const [parse, probe, empty] = [
      script('parse.cjs', PARSE),
      script('probe.cjs', PROBE),
      script('empty.cjs', ''),
    ];

    const [parseMs = 0, firstScanMs = 0] = medianOf(3, [
      () => time(parse),
      () => (rmSync(storeFolder, { recursive: true }), time('--require', probe, memoscope, 'scan')),
    ]);
    const [peak = 0, stored = 0] = printed.split(' ').map(Number);
    const [emptyMs = 0, rescanMs = 0] = medianOf(15, [
      () => time(empty),
      () => time(memoscope, 'scan'),
    ]);
    const receiptsMs = time(memoscope, 'receipts', '--project', projects[0] ?? '', '--json');
    const search = (): number => time(memoscope, 'search', '--history', '--all', 'the', 'test');
    const [firstHistorySearchMs, [historySearchMs = 0]] = [search(), medianOf(5, [search])];

    const sessions = [10, LARGE_SESSION_TURNS].map((turns) =>
      compactedSession(home, projects[0] ?? '', turns),
    );
    time(memoscope, 'scan');
    const [appendToSmallMs = 0, appendToLargeMs = 0] = medianOf(
      9,
      sessions.map(
        (session) => () => (
          session.say(`Keep batch ${Math.random()} small.`),
          time(memoscope, 'scan')
        ),
      ),
    );
    return {
      megabytes: bytes / 1e6,
      parseMs,
      firstScanMs,
      peakMegabytes: peak / 1e6,
      storeShare: stored / bytes,
      emptyMs,
      rescanMs,
      appendToSmallMs,
      appendToLargeMs,
      receiptsMs,
      firstHistorySearchMs,
      historySearchMs,
    };
  } finally {
    scratch.remove();
  }
}

function compactedSession(
  home: string,
  cwd: string,
  turns: number,
): ReturnType<typeof claudeSession> {
  const session = claudeSession({ home, cwd });
  for (let turn = 0; turn < turns; turn += 1) {
    const subject = Math.random().toString(36).slice(2);
    session.say(
      turn % 10 === 0 ? `Never rename ${subject} without asking.` : `Look at ${subject}.`,
    );
    session
      .bash(`cat ${subject}.log`, `${subject} ok\n`.repeat(800))
      .reply(`Nothing is wrong in ${subject}.`);
    if (turn % 100 === 5) session.compact('The logs are being checked.');
  }
  return session;
}
