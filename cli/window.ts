import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { orNothing } from '../core/disk.ts';
import { MemoscopeError } from '../shared/errors.ts';
import { parseLink } from '../shared/links.ts';
import type { Result } from './verb.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The window, or a browser where there can be none. */
export async function open(link?: string, env = process.env): Promise<Result> {
  if (link !== undefined && !parseLink(link))
    throw new MemoscopeError(
      'invalid',
      `"${link}" is not a link. One reads memoscope://memory/ID or memoscope://session/ID.`,
    );
  const command = hasDisplay() ? windowCommand() : undefined;
  if (command) return openWindow(link ? [...command, link] : command, env);
  const cause = hasDisplay() ? 'Electron could not be fetched' : 'There is no display';
  if (link) throw new MemoscopeError('refused', `${cause}, and a link opens only in the window.`);
  const { serve } = await import('./serve.ts');
  return serve(0, env, `${cause}, so Memoscope runs in a browser.`);
}

/** A script that asks for JSON or a port wants an address, whatever the display. */
export async function demo(port: number | undefined, isJson: boolean): Promise<Result> {
  const { prepareDemo } = await import('../core/demo/demo.ts');
  // A signal that nobody handles skips the exit handler, which removes the sample.
  const exit = (): never => process.exit(1);
  for (const signal of STOP_SIGNALS) process.on(signal, exit);
  const env = await prepareDemo(process.env);
  for (const signal of STOP_SIGNALS) process.off(signal, exit);
  if (port === undefined && !isJson) return open(undefined, env);
  return (await import('./serve.ts')).serve(port ?? 0, env);
}

function hasDisplay(): boolean {
  return (
    process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
  );
}

/** The program that opens the window, and its arguments. Nothing if Electron cannot be had. */
function windowCommand(): [string, ...string[]] | undefined {
  if (process.versions.electron !== undefined && /app\.asar/.test(import.meta.dirname))
    return [process.execPath];
  // Outside Electron, the package is the path of its binary, which it downloads on first use.
  const electron = orNothing(() => createRequire(import.meta.filename)('electron') as unknown);
  return typeof electron === 'string'
    ? [electron, join(import.meta.dirname, '..', 'electron', 'main.cjs')]
    : undefined;
}

async function openWindow(
  [electron, ...args]: [string, ...string[]],
  variables: NodeJS.ProcessEnv,
): Promise<Result> {
  // Chromium logs each desktop service that it misses, and cannot start its sandbox as root.
  const flags = ['--log-level=3', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  // Terminals inside Electron editors set this, and Electron would then open no window.
  const env = { ...variables, ELECTRON_RUN_AS_NODE: undefined };
  const child = spawn(electron, [...flags, ...args], { stdio: 'inherit', env });
  for (const signal of STOP_SIGNALS) process.on(signal, () => child.kill(signal));
  const [code, signal] = (await once(child, 'exit')) as [number | null, string | null];
  // Chromium ends with a signal when it cannot start, as where its sandbox is not allowed.
  const isFailure = code !== 0 && !STOP_SIGNALS.some((stop) => stop === signal);
  return {
    isFailure,
    lines: () =>
      isFailure ? ['The window did not open. "memoscope serve" gives the same in a browser.'] : [],
  };
}
