import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Result } from './verb.ts';

export function hasDisplay(): boolean {
  return (
    process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
  );
}

export async function openWindow(): Promise<Result> {
  // Outside Electron, the package is the path of its binary.
  const electron = createRequire(import.meta.filename)('electron') as string;
  // Chromium cannot start its sandbox as root.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  // Terminals inside Electron editors set this, and Electron would then open no window.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const child = spawn(
    electron,
    [...flags, join(import.meta.dirname, '..', 'electron', 'main.cjs')],
    { stdio: 'inherit', env },
  );
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  const [code] = (await once(child, 'exit')) as [number | null];
  const isFailure = code !== null && code !== 0;
  return {
    isFailure,
    lines: () =>
      isFailure ? ['The window did not open. "memoscope serve" gives the same in a browser.'] : [],
  };
}
