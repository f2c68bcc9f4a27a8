import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { resolve } from 'node:path';
import { PassThrough } from 'node:stream';
import { readEnvironment } from '../../core/environment.ts';
import { HARNESSES } from '../../core/harnesses/index.ts';
import { mcpService } from '../../core/mcp/service.ts';
import { createServer } from './server.ts';

/** Returns at once. The process lives until its client has closed standard input and has its replies. */
export function serveOverStdio(project: string | undefined): void {
  const service = mcpService(readEnvironment(process.env));
  const [named] = HARNESSES.flatMap(
    ({ projectVariable }) => (projectVariable && process.env[projectVariable]) ?? [],
  );
  const folder = resolve(project ?? named ?? '.');
  // The transport would drop the replies that are still due when a script closes its pipe.
  const input = process.stdin.pipe(new PassThrough(), { end: false });
  serveStdio(() => createServer(service, folder), { transport: new StdioServerTransport(input) });
  process.once('beforeExit', () => void service.close());
  for (const signal of ['SIGINT', 'SIGTERM'] as const)
    process.once(signal, () => void service.close().finally(() => process.exit(0)));
}
