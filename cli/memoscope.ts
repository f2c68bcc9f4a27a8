#!/usr/bin/env node
// Runs on any Node, so it loads nothing until it knows that this one is new enough.
import { existsSync } from 'node:fs';
import module from 'node:module';
import { join } from 'node:path';
import { readEnvironment } from '../core/environment.ts';

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

if (major > 22 || (major === 22 && minor >= 15)) {
  const [verb, ...rest] = process.argv.slice(2);
  // An agent's settings name the store, since the agent may not pass on the environment.
  const named =
    (verb === 'hook' || verb === 'mcp') && rest.includes('--store')
      ? rest[rest.indexOf('--store') + 1]
      : undefined;
  if (named) process.env.MEMOSCOPE_HOME = named;
  const { storeFolder } = readEnvironment(process.env);
  // Only once the store has made its folder, with the right permissions.
  if (verb !== 'demo' && existsSync(storeFolder))
    module.enableCompileCache(join(storeFolder, 'code-cache'));
  if (verb === 'hook' && !rest.includes('--help'))
    void import('./hook.ts').then(({ hook }) => hook(rest[0]));
  else void import('./main.ts').then(({ main }) => main(process.argv.slice(2)));
} else {
  void runOnNewerNode();
}

/** Set-up links a newer Node into a checkout on a machine that lacks one. */
async function runOnNewerNode(): Promise<void> {
  const node = join(import.meta.dirname, '..', '..', 'node_modules', '.bin', 'node');
  if (!existsSync(node) || process.env.MEMOSCOPE_RELAUNCHED) {
    console.error(`Memoscope needs Node 22.15 or newer, and this is ${process.versions.node}.`);
    process.exit(1);
  }
  const { spawn } = await import('node:child_process');
  const env = { ...process.env, MEMOSCOPE_RELAUNCHED: '1' };
  const child = spawn(node, process.argv.slice(1), { stdio: 'inherit', env });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  child.on('exit', (code) => process.exit(code ?? 1));
}
