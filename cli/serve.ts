import { createAdaptorServer } from '@hono/node-server';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { startBackend } from '../core/backend/host.ts';
import { fenced, isDemo } from '../core/demo/fence.ts';
import { readEnvironment } from '../core/environment.ts';
import type { Notice } from '../shared/api.ts';
import { MemoscopeError, messageOf } from '../shared/errors.ts';
import { mcpApp, mcpToken } from './mcp/http.ts';
import type { Result } from './verb.ts';
import { webApp } from './web-app.ts';

const LOOPBACK = '127.0.0.1';

/** Returns once it is listening. The server then keeps the process alive. */
export async function serve(
  port: number,
  variables = process.env,
  preface?: string,
): Promise<Result> {
  if (port > 65_535) throw new MemoscopeError('invalid', '--port takes a number up to 65535.');
  const listeners = new Set<(notice: Notice) => void>();
  const env = fenced(variables);
  const backend = startBackend({
    env,
    bundles: join(import.meta.dirname, '..', 'threads'),
    notify: (notice) => listeners.forEach((listener) => listener(notice)),
  });
  const token = randomBytes(24).toString('base64url');
  const environment = readEnvironment(env);
  const agentToken = mcpToken(environment);
  const mcp = mcpApp(environment, agentToken);
  const pages = join(import.meta.dirname, '..', 'renderer');
  const boundPort = (): number => (server.address() as AddressInfo).port;
  const server = createAdaptorServer({
    fetch: webApp({ backend, listeners, token, pages, mcp, boundPort }).fetch,
  });

  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    await backend.close();
    throw new MemoscopeError(
      'refused',
      `Port ${port} cannot be used (${messageOf(error)}). Choose another with --port.`,
    );
  }
  // The sample is removed on exit, and nothing may be writing to it by then.
  if (isDemo(environment))
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
      process.on(signal, () => void backend.close().finally(() => process.exit(0)));
  // In the fragment, the token is never sent in a request line or a Referer.
  const url = `http://${LOOPBACK}:${boundPort()}/#token=${token}`;
  const mcpUrl = `http://${LOOPBACK}:${boundPort()}/mcp`;
  return {
    value: { url, mcp: { url: mcpUrl, token: agentToken } },
    lines: () => [
      ...(preface === undefined ? [] : [preface]),
      ...(isDemo(environment)
        ? ['This is a demo on made-up data, which is deleted when it stops.']
        : []),
      `Open ${url}`,
      `Agents can use MCP at ${mcpUrl} with the bearer token ${agentToken}`,
      'Press Ctrl+C to stop.',
    ],
  };
}
