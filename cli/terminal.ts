import { writeSync } from 'node:fs';
import { orNothing } from '../core/disk.ts';
import type { Progress } from '../shared/snapshot-views.ts';

/** Control characters and direction overrides would let a memory redraw the terminal, or a file's name forge a row. Escaped, they are still valid JSON. */
// oxlint-disable-next-line no-control-regex
const UNSAFE = /[\u0000-\u0008\u000a-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;

function safe(lines: string[]): string {
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return lines.map((line) => `${line.replace(UNSAFE, escape)}\n`).join('');
}

/** A pipe takes this much at once. Setting up `process.stdout` would cost a short command 5%. */
const SHORT_OUTPUT = 4000;

export function printLines(lines: string[]): void {
  const text = safe(lines);
  if (Buffer.byteLength(text) < SHORT_OUTPUT && process.platform !== 'win32') {
    if (orNothing(() => writeSync(1, text)) !== undefined) return;
  }
  process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
    if (!error) return;
    // A reader such as `head` may leave early, which is no failure.
    if (error.code === 'EPIPE') process.exit();
    printError([`The output could not be written: ${error.message}`]);
    process.exit(1);
  });
}

let isShowingProgress = false;

/** One line that rewrites itself, where a person is watching. Without a state, it goes. */
export function showProgress(state: Progress | undefined): void {
  if (state ? !process.stderr.isTTY : !isShowingProgress) return;
  const share = state?.total ? ` ${Math.floor((state.done / state.total) * 100)}%` : '';
  writeSync(2, `\r\x1b[K${state ? `${state.label}…${share}` : ''}`);
  isShowingProgress = state !== undefined;
}

/** The answer in lower case. It is empty after Ctrl+C or Ctrl+D, and where nobody is there to answer. */
export async function ask(question: string): Promise<string> {
  if (!process.stdin.isTTY) return '';
  const { createInterface } = await import('node:readline/promises');
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await prompt.question(question).catch(() => '');
  prompt.close();
  return answer.trim().toLowerCase();
}

export async function confirm(warning: string): Promise<boolean> {
  return (await ask(`${warning} Type yes to go on: `)) === 'yes';
}

export function printError(lines: string[]): void {
  writeSync(2, safe(lines.flatMap((line) => line.split('\n'))));
}
