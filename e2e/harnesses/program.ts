/** Runs the harnesses that set-up installed. */
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';

export interface Place {
  cwd: string;
  env: NodeJS.ProcessEnv;
}

export const PLATFORM = `${process.platform}-${process.arch}`;

/** Install scripts are off, so a native binary is still in its platform's own package. */
export function installed(...path: string[]) {
  return join(resolve('.runtime/harnesses/node_modules'), ...path);
}

export function startProgram([program, ...args]: string[], place: Place) {
  // In a process group of its own, so that its servers and hooks end with it.
  const child = spawn(program!, args, { ...place, detached: true });
  let complaints = '';
  child.stderr.on('data', (chunk) => (complaints += chunk));
  const exited = once(child, 'exit');
  const lines = on(createInterface(child.stdout), 'line', { close: ['close'] });
  onTestFinished(async () => {
    try {
      process.kill(-child.pid!, 'SIGKILL');
    } catch {
      // They have all ended already.
    }
    await exited;
  });

  return {
    send: (message: object) => void child.stdin.write(`${JSON.stringify(message)}\n`),
    /** Reads output up to the first line that matches. */
    async until(pattern: RegExp): Promise<string> {
      for (;;) {
        const { done, value } = await lines.next();
        if (done) throw new Error(`${program} ended before ${pattern}.\n${complaints}`);
        if (pattern.test(value[0])) return value[0];
      }
    },
    async finish() {
      child.stdin.end();
      const [code] = await exited;
      if (code !== 0) throw new Error(`${program} exited with ${code}.\n${complaints}`);
    },
  };
}
