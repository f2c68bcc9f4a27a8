/** The built proxy as a child process, and a scripted upstream on loopback. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  createServer,
  request,
  type IncomingMessage,
  type RequestOptions,
  type ServerResponse,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { WIRES } from '../../core/proxy/testing/wire.ts';
import type { World } from '../../core/testing/world.ts';
import { COMMAND } from './command.ts';

export interface Received {
  method?: string;
  url: string;
  /** In their order and spelling, less those that are about one connection. */
  headers: string[];
  body: Buffer;
}

function headersOf({ rawHeaders }: IncomingMessage) {
  return rawHeaders.flatMap((name, index) =>
    index % 2 || /^(host|connection|keep-alive|date)$/i.test(name)
      ? []
      : `${name}: ${rawHeaders[index + 1]}`,
  );
}

export const eventText = (event: { type?: string }) =>
  `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`;

function answerAsAModel({ url, body }: Received, response: ServerResponse) {
  const wire = WIRES.find(({ path }) => url.includes(path));
  const isStream = body.includes('"stream":true');
  response.setHeader('Content-Type', isStream ? 'text/event-stream' : 'application/json');
  response.setHeader('X-RateLimit-Remaining-Requests', '41');
  if (!wire || !isStream) return response.end(JSON.stringify(wire?.reply('Noted, 好。') ?? {}));
  for (const event of wire.events('Noted, 好。')) response.write(eventText(event));
  return response.end();
}

export async function startUpstream(
  respond: (received: Received, response: ServerResponse) => unknown = answerAsAModel,
) {
  const received: Received[] = [];
  const server = createServer(async (incoming, response) => {
    const { method, url = '' } = incoming;
    received.push({ method, url, headers: headersOf(incoming), body: await buffer(incoming) });
    respond(received.at(-1)!, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    received,
    server,
    stop,
  };
}

export async function startProxy(
  { project, env }: Pick<World, 'project'> & { env: NodeJS.ProcessEnv },
  upstream: string,
  ...flags: string[]
) {
  const args = [COMMAND, 'proxy', '--upstream', upstream, '--port', '0', ...flags];
  const child = spawn(process.execPath, args, { cwd: project, env });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await closed;
  });
  await Promise.race([once(child.stdout, 'data'), closed]);
  const [, origin] = /Listening on (\S+)/.exec(output) ?? [];
  if (!origin) throw new Error(output);
  return {
    origin,
    output: () => output,
    /** All that it saw is then in the store. Gives what it printed. */
    async stop() {
      child.kill();
      const [code] = await closed;
      if (code !== 0) throw new Error(`It exited with ${code}.\n${output}`);
      return output;
    },
  };
}

/** A request with nothing added, and its response with nothing decoded. */
export async function exchange(origin: string, options: RequestOptions, body?: string | Buffer) {
  const outgoing = request(origin, { method: 'POST', agent: false, ...options });
  const [incoming] = (await once(outgoing.end(body), 'response')) as [IncomingMessage];
  const { statusCode: status, statusMessage } = incoming;
  return { status, statusMessage, headers: headersOf(incoming), body: await buffer(incoming) };
}
