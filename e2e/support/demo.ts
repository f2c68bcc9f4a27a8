import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { AppWindow } from '../pages/app-window.ts';
import { test as base } from './fixtures.ts';
import { CLI_ARGUMENTS, CLI_PROGRAM } from './launch.ts';
import type { Workspace } from './workspace.ts';

const BROWSER = join(import.meta.dirname, 'browser.cjs');

interface Demo {
  app: AppWindow;
  home: string;
  stop: () => Promise<unknown>;
}

/** Gives the workspace a temporary folder of its own, and returns what lists the demos in it. */
export function watchDemoHomes(workspace: Workspace) {
  const folder = join(workspace.root, 'tmp');
  mkdirSync(folder, { recursive: true });
  Object.assign(workspace.env, { TMPDIR: folder, TEMP: folder });
  return () =>
    readdirSync(folder)
      .filter((name) => name.startsWith('memoscope-demo-'))
      .map((name) => join(folder, name));
}

export const test = base.extend<{ startDemo: (env?: object) => Promise<Demo> }>({
  /** Runs `memoscope demo --json`, and opens its address in a browser. */
  startDemo: async ({ workspace, launch }, provide) => {
    const stops: Demo['stop'][] = [];
    await provide(async (env) => {
      const homes = watchDemoHomes(workspace);
      const server = spawn(CLI_PROGRAM, [...CLI_ARGUMENTS, 'demo', '--json'], {
        cwd: workspace.project,
        env: { ...workspace.env, ...env },
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      const exited = once(server, 'exit');
      const stop = () => (server.kill(), exited);
      stops.push(stop);
      const [line] = await once(createInterface(server.stdout), 'line');
      const app = await launch(BROWSER);
      await app.page.goto(JSON.parse(line).url);
      return { app, home: homes()[0]!, stop };
    });
    for (const stop of stops) await stop();
  },
});
