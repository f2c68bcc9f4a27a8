/** MCP over Streamable HTTP. Its token opens these tools and nothing else. */
import { createMcpHandler } from '@modelcontextprotocol/server';
import { Hono } from 'hono';
import { bearerAuth } from 'hono/bearer-auth';
import { randomBytes } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { orNothing, readText } from '../../core/disk.ts';
import type { Environment } from '../../core/environment.ts';
import { asName, asRecord } from '../../core/json.ts';
import { mcpService } from '../../core/mcp/service.ts';
import { createServer } from './server.ts';

const SESSION = 'mcp-session-id';

/** Kept from run to run, since clients have it in their settings. Deleting the file makes a new one. */
export function mcpToken({ storeFolder }: Environment): string {
  const file = join(storeFolder, 'mcp-token');
  const token = readText(file)?.trim() || randomBytes(24).toString('base64url');
  orNothing(() => {
    mkdirSync(storeFolder, { recursive: true, mode: 0o700 });
    writeFileSync(file, `${token}\n`, { mode: 0o600 });
  });
  return token;
}

export function mcpApp(environment: Environment, token: string): Hono {
  const service = mcpService(environment);
  const handler = createMcpHandler(({ requestInfo }) => {
    const project = requestInfo && new URL(requestInfo.url).searchParams.get('project');
    const session = requestInfo?.headers.get(SESSION);
    return createServer(
      service,
      resolve(project ?? '.'),
      session ? Buffer.from(session, 'base64url').toString() : undefined,
    );
  });

  return new Hono().use(bearerAuth({ token })).all('/', async ({ req: { raw } }) => {
    const { method, params } = asRecord(
      await raw
        .clone()
        .json()
        .catch(() => undefined),
    );
    const response = await handler.fetch(raw);
    // Older clients introduce themselves once. As its session id, their name comes back with each call.
    const client =
      method === 'initialize' ? asName(asRecord(asRecord(params).clientInfo).name) : undefined;
    if (client !== undefined)
      response.headers.set(SESSION, Buffer.from(client.slice(0, 100)).toString('base64url'));
    return response;
  });
}
