/** The `hook` verb. It loads none of the other verbs, since an agent waits for it at every prompt. */
import { readSync, writeSync } from 'node:fs';
import { readEnvironment } from '../core/environment.ts';
import { parseJson } from '../core/harnesses/reading/json.ts';
import { runHook } from '../core/hooks/hook.ts';

const LARGEST_INPUT = 32 * 1024 * 1024;
/** Since the process began. It leaves time for one more batch, and for exiting, within a second. */
const DEADLINE_MS = 450;

export async function hook(harness = ''): Promise<void> {
  const output = await runHook(readEnvironment(process.env), harness, readInput, DEADLINE_MS);
  try {
    if (output !== undefined) writeSync(1, `${output}\n`);
  } finally {
    // Work that ran out of time may still be waiting on git.
    process.exit(0);
  }
}

/** Stops at the end of the JSON, in case the harness leaves the pipe open. */
function readInput(): string {
  const chunks: Buffer[] = [];
  for (let size = 0; size <= LARGEST_INPUT;) {
    const chunk = readChunk();
    chunks.push(chunk);
    size += chunk.length;
    const mayBeWhole =
      chunk.length === 0 ||
      (chunks.length === 1 && /\}\s*$/.test(chunk.toString('latin1', chunk.length - 3)));
    const text = mayBeWhole ? new TextDecoder().decode(Buffer.concat(chunks)) : '';
    if (chunk.length === 0 || (mayBeWhole && parseJson(text) !== undefined)) return text;
  }
  throw new Error('The input was over 32 MB, and was not read.');
}

function readChunk(): Buffer {
  const buffer = Buffer.allocUnsafe(256 * 1024);
  for (;;) {
    try {
      return buffer.subarray(0, readSync(0, buffer));
    } catch (error) {
      // A pipe that does not block has nothing yet.
      const isEarly = error instanceof Error && 'code' in error && error.code === 'EAGAIN';
      if (!isEarly || performance.now() > DEADLINE_MS) return buffer.subarray(0, 0);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
