#!/usr/bin/env node
// Runs on any Node, so it loads nothing until it knows that this one is new enough.
import { existsSync } from 'node:fs';
import module from 'node:module';
import { join } from 'node:path';
import { readEnvironment } from '../core/environment.ts';

const [verb, ...rest] = process.argv.slice(2);

// A package runs on the Node inside its Electron, which it was tested with.
if (process.versions.electron !== undefined || parseInt(process.versions.node, 10) >= 26) {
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
  console.error(`Memoscope needs Node 26 or newer, and this is ${process.versions.node}.`);
  // A hook that fails must not stop the agent.
  process.exitCode = verb === 'hook' ? 0 : 1;
}
