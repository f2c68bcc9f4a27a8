#!/usr/bin/env node
// Runs on any Node, so it loads nothing until it knows that this one is new enough.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readEnvironment } from '../core/environment.ts';
import type * as Hook from './hook.ts';
import { compiledLoader } from './load-compiled.ts';
import type * as Main from './main.ts';

/** The build fills these in. The hook is bundled apart, so that all it needs is one file. */
declare const HOOK_BUNDLE: string, MAIN_BUNDLE: string;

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
  const load =
    verb !== 'demo' && existsSync(storeFolder)
      ? compiledLoader(import.meta.dirname, join(storeFolder, 'code-cache'))
      : require;
  if (verb === 'hook' && !rest.includes('--help'))
    void (load(HOOK_BUNDLE) as typeof Hook).hook(rest[0]);
  else void (load(MAIN_BUNDLE) as typeof Main).main(process.argv.slice(2));
} else {
  console.error(`Memoscope needs Node 26 or newer, and this is ${process.versions.node}.`);
  // A hook that fails must not stop the agent.
  process.exitCode = verb === 'hook' ? 0 : 1;
}
