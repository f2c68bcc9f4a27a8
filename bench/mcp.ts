/** Times the MCP server beside `@modelcontextprotocol/server-memory`, with one client for both. */
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { PEAK_KILOBYTES } from './peak.ts';
import { COMMAND } from './scratch.ts';
import type { Seeded } from './seed.ts';
import { medianTimes } from './statistics.ts';

type Call = 'write' | 'get' | 'rare' | 'common' | 'batch';
export type ServerFigures = Record<Call | 'start' | 'peakMegabytes', number> & {
  /** The tools that the peer has no match for. */
  others: Record<string, number>;
};

interface Server {
  args: string[];
  calls: Record<Call, (round: number) => [tool: string, input: Record<string, unknown>]>;
}

const PER_ENTITY = 5;
const BATCH = 100;
const ROUNDS = 101;
const STARTS = 9;
const PEER = '@modelcontextprotocol/server-memory/dist/index.js';
const PROBE = `process.on('exit', () =>
  require('node:fs').writeFileSync(process.env.PEAK_FILE, ${PEAK_KILOBYTES}));`;

export async function measureMcp(seeded: Seeded): Promise<Record<'own' | 'peer', ServerFigures>> {
  const { folder, project: cwd } = seeded;
  // At a million, each call takes the peer most of a second.
  const rounds = (name: string): number =>
    seeded.texts.length > 100_000 && name === 'peer' ? STARTS : ROUNDS;
  const probe = join(folder, 'peak.cjs');
  writeFileSync(probe, PROBE);
  const env = {
    ...seeded.env,
    MEMORY_FILE_PATH: writePeerFile(seeded),
    PEAK_FILE: join(folder, 'peak'),
  } as Record<string, string>;
  const start = async ({ args }: Server): Promise<Client> => {
    const client = new Client({ name: 'bench', version: '1' });
    const command = process.execPath;
    await client.connect(
      new StdioClientTransport({
        command,
        args: ['-r', probe, ...args],
        cwd,
        env,
        stderr: 'ignore',
        // The peer answers a search with every match.
        maxBufferSize: 2 ** 28,
      }),
    );
    await client.listTools();
    return client;
  };

  const servers = { own: ownServer(seeded), peer: peerServer(seeded) };
  const started: Client[] = [];
  const starts = await medianTimes(STARTS, {
    own: async () => started.push(await start(servers.own)),
    peer: async () => started.push(await start(servers.peer)),
    stop: () => Promise.all(started.splice(0).map((client) => client.close())),
  });
  const measure = async (name: 'own' | 'peer'): Promise<ServerFigures> => {
    const client = await start(servers[name]);
    const job = (call: Call) => async (round: number) => {
      const [tool, input] = servers[name].calls[call](round);
      const { isError, content } = await client.callTool({ name: tool, arguments: input });
      if (isError) throw new Error(`${name} ${call}: ${JSON.stringify(content)}`);
    };
    const single = await medianTimes(rounds(name), {
      write: job('write'),
      get: job('get'),
      rare: job('rare'),
      common: job('common'),
    });
    const { batch } = await medianTimes(STARTS, { batch: job('batch') });
    const others = name === 'own' ? await timeOtherTools(client, seeded) : {};
    await client.close();
    const peakMegabytes = Number(readFileSync(env.PEAK_FILE ?? '', 'utf8')) / 1024;
    return { ...single, batch, start: starts[name], peakMegabytes, others };
  };
  return { own: await measure('own'), peer: await measure('peer') };
}

function timeOtherTools(
  client: Client,
  { sentence, queries }: Seeded,
): Promise<Record<string, number>> {
  const callTool = async (name: string, input: Record<string, unknown>): Promise<string> => {
    const { isError, content } = await client.callTool({ name, arguments: input });
    if (isError) throw new Error(`${name}: ${JSON.stringify(content)}`);
    return JSON.stringify(content);
  };
  let id: string | undefined;
  return medianTimes(STARTS, {
    'search, common word': () => callTool('recall', { query: queries[0] }),
    'search, a question': () => callTool('recall', { query: sentence() }),
    'search, the latest': () => callTool('recall', { query: '' }),
    history: () => callTool('history', { query: queries[0] }),
    'write, named': async (round) => {
      const memories = [{ type: 'task', name: `task ${round}`, text: sentence() }];
      [id] = /[\da-f]{20}/.exec(await callTool('remember', { memories })) ?? [];
    },
    retract: () => callTool('retract', { id }),
  });
}

function writePeerFile({ folder, texts }: Seeded): string {
  const path = join(folder, 'peer.jsonl');
  const lines = Array.from({ length: texts.length / PER_ENTITY }, (_, index) => {
    const observations = texts.slice(index * PER_ENTITY, (index + 1) * PER_ENTITY);
    return JSON.stringify({ type: 'entity', name: `e${index}`, entityType: 'fact', observations });
  });
  writeFileSync(path, lines.join('\n'));
  return path;
}

function ownServer({ context, sentence, rareWord, wordInATenth }: Seeded): Server {
  // The named memories, which have several observations each, as the peer's entities do.
  const ids = context.store.column<string>("SELECT id FROM memories WHERE type = 'decision'");
  const remember = (length: number): ReturnType<Server['calls']['write']> => [
    'remember',
    { memories: Array.from({ length }, () => ({ type: 'fact', text: sentence() })) },
  ];
  return {
    args: [COMMAND, 'mcp'],
    calls: {
      write: () => remember(1),
      batch: () => remember(BATCH),
      get: (round) => ['get', { id: ids[round % ids.length] }],
      rare: (round) => ['recall', { query: rareWord(round) }],
      common: () => ['recall', { query: wordInATenth }],
    },
  };
}

function peerServer({ sentence, rareWord, wordInATenth }: Seeded): Server {
  const add = (length: number): ReturnType<Server['calls']['write']> => [
    'add_observations',
    {
      observations: Array.from({ length }, (_, index) => ({
        entityName: `e${index}`,
        contents: [sentence()],
      })),
    },
  ];
  return {
    args: [createRequire(import.meta.url).resolve(PEER)],
    calls: {
      write: () => add(1),
      batch: () => add(BATCH),
      get: (round) => ['open_nodes', { names: [`e${round}`] }],
      rare: (round) => ['search_nodes', { query: rareWord(round) }],
      common: () => ['search_nodes', { query: wordInATenth }],
    },
  };
}
