/** The built proxy before an upstream on loopback that answers at once. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, request, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { report } from './report.ts';
import { COMMAND, createScratch } from './scratch.ts';
import { medianTimes, percentile } from './statistics.ts';

const ROUNDS = 101;
const TURNS = 1000;
const WINDOW = 41;
const FLAT = 1.25;
/** A model takes far longer. Without any pause, this would time a queue before the observer. */
const PAUSE_MS = 25;
const REPLY = 'The job sorts the rows by date, and then writes them to the archive.';
const TOPICS = ['invoice', 'refund', 'coupon', 'basket', 'parcel', 'ledger', 'voucher'];

interface Proxied {
  origin: string;
  megabytes(): number;
  /** Stops the proxy, and times a verb on its store. */
  time(...args: string[]): Promise<number>;
}

function turnAt(turn: number, outputLength: number): object[] {
  const [topic, id] = [TOPICS[turn % TOPICS.length], `call_${turn}`];
  const line = `${id}: the worker finished another batch of orders without warnings\n`;
  const content =
    turn % 20 === 0
      ? `Always keep the ${topic} rows of shard s${turn} in table t${turn}.`
      : `What does the ${topic} job do in step ${turn}?`;
  const output = line.repeat(outputLength / line.length);
  return [
    { role: 'assistant', content: REPLY },
    { role: 'user', content },
    { role: 'assistant', content: [{ type: 'tool_use', id, name: 'read', input: { turn } }] },
    { role: 'user', content: [{ type: 'tool_result', tool_use_id: id, content: output }] },
  ];
}

/** The first turns of one conversation, as a request. */
function conversation(outputLength: number, window = Infinity): (turns: number) => Buffer {
  const messages = Array.from({ length: TURNS }, (_, turn) => turnAt(turn, outputLength))
    .flat()
    .map((message) => JSON.stringify(message));
  return (turns) =>
    Buffer.from(
      `{"messages":[${messages
        .slice(1, turns * 4)
        .slice(-window)
        .join(',')}]}`,
    );
}

async function timeToFirstByte(origin: string, body: Buffer): Promise<number> {
  const start = performance.now();
  const outgoing = request(`${origin}/v1/messages`, { method: 'POST' }).end(body);
  const [incoming] = (await once(outgoing, 'response')) as [IncomingMessage];
  const time = performance.now() - start;
  await text(incoming);
  return time;
}

async function withProxy<Result>(
  upstream: string,
  flags: string[],
  measure: (proxy: Proxied) => Promise<Result>,
): Promise<Result> {
  const scratch = createScratch();
  const [command, place] = [COMMAND, { env: scratch.env, cwd: scratch.folder }];
  const args = [command, 'proxy', '--upstream', upstream, '--port', '0', ...flags];
  const child = spawn(process.execPath, args, place);
  const [complaints, exited] = [text(child.stderr), once(child, 'exit')];
  const stop = (): Promise<unknown> => (child.killed || child.kill(), exited);
  try {
    const [origin = ''] = /http:\S+/.exec(String(await once(child.stdout, 'data'))) ?? [];
    const result = await measure({
      origin,
      megabytes: () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1024,
      async time(...verb) {
        await stop();
        const run = (): unknown =>
          execFileSync(process.execPath, [command, ...verb], { ...place, maxBuffer: Infinity });
        return (await medianTimes(3, { run })).run;
      },
    });
    await stop();
    // A proxy that skipped its work would look fast.
    if ((await complaints).includes('untouched')) throw new Error(await complaints);
    return result;
  } finally {
    await stop();
    scratch.remove();
  }
}

async function reportFirstByte(upstream: string, { origin }: Proxied): Promise<void> {
  const bodyAt = conversation(4700);
  const [direct, proxied]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round += 1) {
    const body = bodyAt(200 + Math.floor(round / 10));
    direct.push(await timeToFirstByte(upstream, body));
    proxied.push(await timeToFirstByte(origin, body));
    await sleep(PAUSE_MS * 2);
  }
  const added = (share: number): number => percentile(proxied, share) - percentile(direct, share);
  report('first byte of 1 MB, direct', percentile(direct, 0.5) * 1000, { unit: 'µs' });
  report('  added by observing', added(0.5) * 1000, { unit: 'µs', target: 5000 });
  report('  added at p95', added(0.95) * 1000, { unit: 'µs' });
}

/** Gives the medians of the second and the last fifth. The first is for warming up. */
async function run(
  bodyAt: (turns: number) => Buffer,
  sample: (body: Buffer, turn: number) => Promise<number | undefined>,
  firstTurn = 0,
): Promise<[early: number, late: number]> {
  const fifths = Array.from({ length: 5 }, (): number[] => []);
  for (let turn = firstTurn; turn < TURNS; turn += 1) {
    const value = await sample(bodyAt(turn + 1), turn);
    if (value !== undefined) fifths[Math.floor((turn * 5) / TURNS)]?.push(value);
  }
  return [percentile(fifths[1] ?? [], 0.5), percentile(fifths[4] ?? [], 0.5)];
}

function memoryOf(proxy: Proxied, window?: number, firstTurn?: number): ReturnType<typeof run> {
  const sample = async (body: Buffer, turn: number): Promise<number | undefined> => {
    await timeToFirstByte(proxy.origin, body);
    await sleep(PAUSE_MS * (body.length / 500_000) + 2);
    return turn % 10 === 0 ? proxy.megabytes() : undefined;
  };
  return run(conversation(700, window), sample, firstTurn);
}

async function reportSliding(proxy: Proxied): Promise<void> {
  const [early, late] = await memoryOf(proxy, WINDOW);
  report('memory, sliding, turn 300', early, { unit: 'MB' });
  report('  turn 900', late, { unit: 'MB', floor: early, target: FLAT });
  const floor = await proxy.time('--version');
  report('receipts of its 1,000 turns', await proxy.time('receipts'), { floor });
}

/** Larger requests leave more garbage, so what the turns themselves cost shows against a proxy that missed most of them. */
async function reportGrowing(upstream: string): Promise<void> {
  const [early, late] = await withProxy(upstream, [], memoryOf);
  const [, floor] = await withProxy(upstream, [], (proxy) => memoryOf(proxy, Infinity, 800));
  report('memory, growing, turn 300', early, { unit: 'MB' });
  report('  turn 900, 3 times the size', late, { unit: 'MB', floor: early });
  report('  against a start at turn 800', late, { unit: 'MB', floor, target: FLAT });
}

async function reportTurns(name: string, { origin }: Proxied, window?: number): Promise<void> {
  const [early, late] = await run(conversation(700, window), (body) =>
    timeToFirstByte(origin, body),
  );
  report(`${name}, turn 300`, early);
  report('  turn 900', late, { floor: early });
}

export async function reportProxy(): Promise<void> {
  const reply = JSON.stringify({ content: [{ type: 'text', text: REPLY }] });
  const server = createServer((incoming, response) =>
    incoming.resume().on('end', () => response.end(reply)),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const upstream = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  console.log('\nThe proxy');
  try {
    await withProxy(upstream, [], (proxy) => reportFirstByte(upstream, proxy));
    await withProxy(upstream, [], reportSliding);
    await reportGrowing(upstream);
    await withProxy(upstream, ['--restore'], (proxy) =>
      reportTurns('--restore, sliding', proxy, WINDOW),
    );
    await withProxy(upstream, ['--budget', '150000'], (proxy) =>
      reportTurns('--budget, growing', proxy),
    );
  } finally {
    server.close().closeAllConnections();
  }
}
