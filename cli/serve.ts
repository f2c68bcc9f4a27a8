import { createAdaptorServer } from '@hono/node-server';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { startBackend } from '../core/backend/host.ts';
import { readEnvironment } from '../core/environment.ts';
import type { Notice } from '../shared/api.ts';
import { MemoscopeError, messageOf } from '../shared/errors.ts';
import { mcpApp, mcpToken } from './mcp/http.ts';
import type { Result } from './verb.ts';
import { webApp } from './web-app.ts';

const LOOPBACK = '127.0.0.1';

/** Returns once it is listening. The server then keeps the process alive. */
export async function serve(port: number, preface?: string): Promise<Result> {
  if (port > 65_535) throw new MemoscopeError('invalid', '--port takes a number up to 65535.');
  const listeners = new Set<(notice: Notice) => void>();
  const backend = startBackend({
    env: process.env,
    bundles: join(import.meta.dirname, '..', 'threads'),
    notify: (notice) => listeners.forEach((listener) => listener(notice)),
  });
  const token = randomBytes(24).toString('base64url');
  const environment = readEnvironment(process.env);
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
  // In the fragment, the token is never sent in a request line or a Referer.
  const url = `http://${LOOPBACK}:${boundPort()}/#token=${token}`;
  const mcpUrl = `http://${LOOPBACK}:${boundPort()}/mcp`;
  return {
    value: { url, mcp: { url: mcpUrl, token: agentToken } },
    lines: () => [
      ...(preface === undefined ? [] : [preface]),
      `Open ${url}`,
      `Agents can use MCP at ${mcpUrl} with the bearer token ${agentToken}`,
      'Press Ctrl+C to stop.',
    ],
  };
}
