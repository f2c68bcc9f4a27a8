/** The `hook` verb. It loads none of the other verbs, since an agent waits for it at every prompt. */
import { writeSync } from 'node:fs';
import { readEnvironment } from '../core/environment.ts';
import { parseJson } from '../core/harnesses/reading/json.ts';
import { runHook } from '../core/hooks/hook.ts';

const LARGEST_INPUT = 32 * 1024 * 1024;
/** Since the process began. It leaves time for one more batch, and for exiting, within a second. */
const DEADLINE_MS = 450;
const PATIENCE_MS = 500;

export async function hook(harness = ''): Promise<void> {
  const output = await runHook(readEnvironment(process.env), harness, readInput, DEADLINE_MS);
  try {
    if (output !== undefined) writeSync(1, `${output}\n`);
  } finally {
    // Work that ran out of time may still be waiting on git.
    process.exit(0);
  }
}

/** Stops at the end of the JSON, or at the deadline, in case the harness leaves the pipe open. */
function readInput(): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  const text = (): string => new TextDecoder().decode(Buffer.concat(chunks));
  return new Promise((resolve, reject) => {
    const finish = (): void => resolve(text());
    const timer = setTimeout(finish, PATIENCE_MS);
    process.stdin.on('end', finish).on('error', reject);
    process.stdin.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > LARGEST_INPUT)
        return reject(new Error('The input was over 32 MB, and was not read.'));
      timer.refresh();
      if (chunks.push(chunk) === 1 && parseJson(text()) !== undefined) finish();
    });
  });
}
