/** Starts the context proxy on loopback, and keeps its totals. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { join } from 'node:path';
import { MemoscopeError, messageOf } from '../../shared/errors.ts';
import type { ProxyOptions, ProxyRun, ProxyTotals } from '../../shared/proxy-views.ts';
import { forThread, type Environment } from '../environment.ts';
import { startObserver } from './observer-handle.ts';
import { isRewriting } from './protocol.ts';
import { relay, type Relaying } from './relay.ts';
import { tunnel } from './tunnel.ts';
import { upstreamAt } from './upstream.ts';

export interface RunningProxy {
  view(): ProxyRun;
  stop(): Promise<void>;
}

export interface Surroundings {
  environment: Environment;
  /** The folder with the bundle of `observer-thread.ts`. */
  bundles: string;
  /** With the message of a note that is new. */
  onChange: (note?: string) => void;
}

const LOOPBACK = '127.0.0.1';
const NOTES_KEPT = 20;
/** Longer than clients keep an idle connection, so that none is closed as it is being used. */
const IDLE_MS = 600_000;

export async function startProxy(
  options: ProxyOptions,
  { environment, bundles, onChange }: Surroundings,
): Promise<RunningProxy> {
  const upstream = upstreamAt(options.upstream);
  if (
    /^(?:127\.0\.0\.1|localhost)$/.test(upstream.url.hostname) &&
    Number(upstream.url.port) === options.port &&
    options.port > 0
  )
    throw new MemoscopeError('invalid', "The upstream is the proxy's own address.");
  const totals: ProxyTotals = { requests: 0, tokensReceived: 0, tokensSent: 0, receipts: 0 };
  let notes: ProxyRun['notes'] = [];
  const onNote = (message: string): void => {
    const { count = 0 } = notes.find((note) => note.message === message) ?? {};
    const others = notes.filter((note) => note.message !== message);
    notes = [{ message, time: new Date().toISOString(), count: count + 1 }, ...others].slice(
      0,
      NOTES_KEPT,
    );
    onChange(count === 0 ? message : undefined);
  };
  const onCounts = (counts: ProxyTotals): void => {
    for (const name of Object.keys(totals) as (keyof ProxyTotals)[]) totals[name] += counts[name];
    onChange();
  };

  const setup = {
    ...options,
    environment: forThread(environment),
  };
  const observer = await startObserver(join(bundles, 'observer.cjs'), setup, { onCounts, onNote });
  const relaying: Relaying = {
    upstream,
    observer,
    isRewriting: isRewriting(options),
    onNote,
  };
  const [sockets, exchanges] = [new Set<Socket>(), new Set<Promise<unknown>>()];
  const server = createServer(
    { requestTimeout: 0, keepAliveTimeout: IDLE_MS, maxHeaderSize: 256 * 1024 },
    (request, response) => {
      const exchange = relay(relaying, request, response)
        .catch(() => response.destroy())
        .finally(() => exchanges.delete(exchange));
      exchanges.add(exchange);
    },
  )
    .on('upgrade', (request, socket, head) => tunnel(relaying, request, socket, head))
    .on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));

  try {
    await once(server.listen(options.port, LOOPBACK), 'listening');
  } catch (error) {
    await observer.close();
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const reason = isTaken ? 'is in use' : `cannot be used (${messageOf(error)})`;
    throw new MemoscopeError('refused', `Port ${options.port} ${reason}. Choose another.`);
  }
  const { port } = server.address() as AddressInfo;
  const url = `http://${LOOPBACK}:${port}`;
  const fixed = {
    ...options,
    port,
    url,
    startedAt: new Date().toISOString(),
    lines: linesFor(url, upstream.url),
  };
  return {
    view: () => ({ ...fixed, ...totals, notes }),
    async stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
      upstream.close();
      await Promise.all(exchanges);
      await observer.close();
    },
  };
}

/** OpenAI's clients expect the version in their base URL, and Anthropic's add it. */
function linesFor(url: string, { hostname, pathname }: URL): ProxyRun['lines'] {
  const anthropic = {
    client: 'Claude Code and the Anthropic SDKs',
    line: `export ANTHROPIC_BASE_URL=${url}`,
  };
  const openAi = {
    client: 'The OpenAI SDKs',
    line: `export OPENAI_BASE_URL=${url}${pathname === '/' ? '/v1' : pathname.replace(/\/$/, '')}`,
  };
  if (hostname === 'api.anthropic.com') return [anthropic];
  return hostname === 'api.openai.com' ? [openAi] : [anthropic, openAi];
}
