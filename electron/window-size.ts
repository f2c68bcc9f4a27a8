/** The window opens at the size it was closed at. Its place is the system's to choose: screens come and go. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, type BrowserWindow, type Size } from 'electron';

const FIRST_SIZE: Size = { width: 1360, height: 860 };

function sizeFile(): string {
  return join(app.getPath('userData'), 'size.json');
}

export function lastSize(): Size {
  try {
    const { width, height } = JSON.parse(readFileSync(sizeFile(), 'utf8')) as Size;
    return Number.isInteger(width) && Number.isInteger(height) ? { width, height } : FIRST_SIZE;
  } catch {
    return FIRST_SIZE;
  }
}

export function rememberSize(window: BrowserWindow): void {
  const { width, height } = window.getNormalBounds();
  try {
    writeFileSync(sizeFile(), JSON.stringify({ width, height }));
  } catch {
    // A full disk must not keep the window from closing.
  }
}
