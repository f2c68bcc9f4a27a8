/** The `hook` verb. It loads none of the other verbs, since an agent waits for it at every prompt. */
import { read, writeSync } from 'node:fs';
import { readEnvironment } from '../core/environment.ts';
import { parseJson } from '../core/json.ts';
import { runHook } from '../core/hooks/hook.ts';

const LARGEST_INPUT = 32 * 1024 * 1024;
/** Since the process began. It leaves time for one more batch, and for exiting, within a second. */
const DEADLINE_MS = 450;
const PATIENCE_MS = 500;

let isReading = false;

export async function hook(harness = ''): Promise<void> {
  const output = await runHook(readEnvironment(process.env), harness, readInput, DEADLINE_MS);
  try {
    if (output !== undefined) writeSync(1, `${output}\n`);
  } finally {
    // An exit would wait for a read that never ends. Becoming another program does not.
    if (isReading && process.platform !== 'win32') process.execve?.('/bin/sh', ['sh', '-c', ':']);
    // Work that ran out of time may still be waiting on git.
    process.exit(0);
  }
}

/**
 * Stops at the end of the JSON, or after a silence, in case the harness leaves the pipe open.
 * `process.stdin` would do this for a tenth of the hook's whole time.
 */
function readInput(): Promise<string> {
  const chunks: Buffer[] = [];
  const text = (): string => new TextDecoder().decode(Buffer.concat(chunks));
  return new Promise((resolve, reject) => {
    const silence = setTimeout(() => resolve(text()), PATIENCE_MS);
    const readOn = (size: number): void => {
      if (size > LARGEST_INPUT)
        return reject(new Error('The input was over 32 MB, and was not read.'));
      isReading = true;
      read(0, { buffer: Buffer.allocUnsafe(256 * 1024) }, (error, length, buffer) => {
        isReading = false;
        // A pipe that does not block has nothing yet.
        if (error?.code === 'EAGAIN') return void setTimeout(readOn, 1, size);
        if (error || length === 0) return resolve(text());
        chunks.push(buffer.subarray(0, length));
        if (size === 0 && parseJson(text()) !== undefined) return resolve(text());
        silence.refresh();
        readOn(size + length);
      });
    };
    readOn(0);
  });
}
