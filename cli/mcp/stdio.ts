import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { resolve } from 'node:path';
import { readEnvironment } from '../../core/environment.ts';
import { HARNESSES } from '../../core/harnesses/index.ts';
import { mcpService } from '../../core/mcp/service.ts';
import { createServer } from './server.ts';

/** Returns at once. The process lives until its client closes standard input. */
export function serveOverStdio(project: string | undefined): void {
  const service = mcpService(readEnvironment(process.env));
  const [named] = HARNESSES.flatMap(
    ({ projectVariable }) => (projectVariable && process.env[projectVariable]) ?? [],
  );
  const folder = resolve(project ?? named ?? '.');
  serveStdio(() => createServer(service, folder));
  process.once('beforeExit', () => void service.close());
  for (const signal of ['SIGINT', 'SIGTERM'] as const)
    process.once(signal, () => void service.close().finally(() => process.exit(0)));
}
