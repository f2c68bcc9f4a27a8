/** Measures import and export through the built command, while another process goes on writing. */
import { execFile } from 'node:child_process';
import { appendFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { sealer } from '../core/archive/checksum.ts';
import { eventId, idOf } from '../core/ledger/ids.ts';
import { call } from '../core/operations.ts';
import { PEAK_KILOBYTES } from './peak.ts';
import { COMMAND, createScratch } from './scratch.ts';
import { sentences } from './seed.ts';
import { percentile } from './statistics.ts';

interface Run {
  ms: number;
  peakMegabytes: number;
  /** Of the writes that came every 200 ms meanwhile. */
  longestWaitMs: number;
}

export interface ArchiveFigures {
  bytesPerLine: number;
  parseMs: number;
  import: Run;
  export: Run;
}

const AGENTS = ['Claude Code', 'Codex', 'Cursor'];
const WRITE_INTERVAL_MS = 200;
/** The floor: stream the file, split it and parse its lines. */
const PARSE = `
  let rest = '';
  for await (const chunk of fs.createReadStream(process.argv[1], { encoding: 'utf8' })) {
    const lines = (rest + chunk).split('\\n');
    rest = lines.pop();
    for (const line of lines) JSON.parse(line);
  }`;
const PROBE = `process.on('exit', () => console.error(${PEAK_KILOBYTES}));`;

/** Writes over MCP, as in the other benchmarks: one in five is to a named memory, and each of those has about five. */
function writeArchive(path: string, observations: number): void {
  const [seal, sentence, scope] = [sealer(), sentences(observations), idOf('project')];
  const heads = new Map<string, string>();
  let lines: object[] = [
    { memoscope: 'archive', version: 1, scopes: null, selection: null },
    { kind: 'project', id: eventId(0, scope), scope, time: 0, name: 'project', keys: [] },
  ];
  const flush = (): void => {
    appendFileSync(
      path,
      lines.map((line) => `${seal(JSON.stringify(line).slice(0, -1))}\n`).join(''),
    );
    lines = [];
  };
  for (let index = 0; index < observations; index += 1) {
    const time = Date.UTC(2026, 0) + index * 10_000;
    const name =
      index % 5 === 0
        ? `topic ${parseInt(idOf(index).slice(0, 8), 16) % Math.ceil(observations / 25)}`
        : undefined;
    const [id, memory] = [eventId(time, index), idOf('memory', name ?? index)];
    const supersedes = [heads.get(memory) ?? []].flat();
    if (name) heads.set(memory, id);
    const [connection, actor] = [
      idOf(Math.floor(index / 50)),
      { kind: 'agent', name: AGENTS[index % AGENTS.length] },
    ];
    const content = { type: name ? 'decision' : 'fact', name, fields: { text: sentence() } };
    lines.push({
      kind: 'write',
      id,
      scope,
      time,
      memory,
      actor,
      call: { id: `toolu_${idOf(id)}`, connection },
      ...content,
      supersedes,
    });
    if (lines.length === 10_000) flush();
  }
  lines.push({ memoscope: 'end' });
  flush();
}

export async function measureArchive(observations: number): Promise<ArchiveFigures> {
  const scratch = createScratch();
  const { folder, env, context } = scratch;
  const [made, exported, probe] = ['made.jsonl', 'exported.jsonl', 'probe.cjs'].map((name) =>
    join(folder, name),
  ) as [string, string, string];
  const node = (...args: string[]): Promise<{ stderr: string }> =>
    promisify(execFile)(process.execPath, args, { env, cwd: env.HOME });

  const run = async (...args: string[]): Promise<Run> => {
    const start = performance.now();
    let [ms, longestWaitMs] = [0, 0];
    const running = node('--require', probe, COMMAND, ...args).finally(
      () => (ms = performance.now() - start),
    );
    for (await sleep(WRITE_INTERVAL_MS); ms === 0; await sleep(WRITE_INTERVAL_MS)) {
      const before = performance.now();
      await call(context, 'add', { scope: 'personal', type: 'fact', text: `Written at ${before}` });
      longestWaitMs = Math.max(longestWaitMs, performance.now() - before);
    }
    return { peakMegabytes: Number((await running).stderr) / 1000, ms, longestWaitMs };
  };

  try {
    writeFileSync(probe, PROBE);
    writeArchive(made, observations);
    const importing = await run('import', made, '--trust');
    const exporting = await run('export', '--all', '--out', exported);
    const parses: number[] = [];
    for (let round = 0; round < 3; round += 1) {
      const start = performance.now();
      await node('--input-type=module', '--eval', PARSE, exported);
      parses.push(performance.now() - start);
    }
    const bytesPerLine = statSync(exported).size / observations;
    return { bytesPerLine, parseMs: percentile(parses, 0.5), import: importing, export: exporting };
  } finally {
    scratch.remove();
  }
}
