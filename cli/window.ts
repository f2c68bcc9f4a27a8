import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { orNothing } from '../core/disk.ts';
import type { Result } from './verb.ts';

export function hasDisplay(): boolean {
  return (
    process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
  );
}

/** The program that opens the window, and its arguments. Nothing if Electron cannot be had. */
export function windowCommand(): [string, ...string[]] | undefined {
  if (process.versions.electron !== undefined && /app\.asar/.test(import.meta.dirname))
    return [process.execPath];
  // Outside Electron, the package is the path of its binary, which it downloads on first use.
  const electron = orNothing(() => createRequire(import.meta.filename)('electron') as unknown);
  return typeof electron === 'string'
    ? [electron, join(import.meta.dirname, '..', 'electron', 'main.cjs')]
    : undefined;
}

export async function openWindow([electron, ...args]: [string, ...string[]]): Promise<Result> {
  // Chromium cannot start its sandbox as root.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  // Terminals inside Electron editors set this, and Electron would then open no window.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const child = spawn(electron, [...flags, ...args], { stdio: 'inherit', env });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  const [code] = (await once(child, 'exit')) as [number | null];
  const isFailure = code !== null && code !== 0;
  return {
    isFailure,
    lines: () =>
      isFailure ? ['The window did not open. "memoscope serve" gives the same in a browser.'] : [],
  };
}
