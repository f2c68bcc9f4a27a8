import { writeSync } from 'node:fs';

/** Control characters and direction overrides would let a memory redraw the terminal. Escaped, they are still valid JSON. */
// oxlint-disable-next-line no-control-regex
const UNSAFE = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;

function safe(lines: string[]): string {
  const text = lines.map((line) => `${line}\n`).join('');
  return text.replace(
    UNSAFE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function printLines(lines: string[]): void {
  // A reader such as `head` may leave early, which is no failure.
  process.stdout.on('error', () => process.exit()).write(safe(lines));
}

export function printError(lines: string[]): void {
  writeSync(2, safe(lines));
}
