/** The window opens where it was closed, as far as the displays of today allow. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, screen, type BrowserWindow, type Rectangle, type Size } from 'electron';

interface Place {
  /** Without a position, the system chooses one. */
  bounds: Size | Rectangle;
  isMaximized: boolean;
}

const FIRST_SIZE: Size = { width: 1360, height: 860 };

function placeFile(): string {
  return join(app.getPath('userData'), 'size.json');
}

export function lastPlace(): Place {
  try {
    const { x, y, width, height, isMaximized } = JSON.parse(
      readFileSync(placeFile(), 'utf8'),
    ) as Rectangle & Place;
    if (![width, height].every(Number.isInteger)) return { bounds: FIRST_SIZE, isMaximized: false };
    const bounds = [x, y].every(Number.isInteger)
      ? onDisplay({ x, y, width, height })
      : { width, height };
    return { bounds, isMaximized: isMaximized === true };
  } catch {
    return { bounds: FIRST_SIZE, isMaximized: false };
  }
}

/** Moves and shrinks it into the nearest display, since the one that it was on may be gone. */
function onDisplay(bounds: Rectangle): Rectangle {
  const area = screen.getDisplayMatching(bounds).workArea;
  const width = Math.min(bounds.width, area.width);
  const height = Math.min(bounds.height, area.height);
  return {
    x: Math.max(area.x, Math.min(bounds.x, area.x + area.width - width)),
    y: Math.max(area.y, Math.min(bounds.y, area.y + area.height - height)),
    width,
    height,
  };
}

export function rememberPlace(window: BrowserWindow): void {
  const place = { ...window.getNormalBounds(), isMaximized: window.isMaximized() };
  try {
    writeFileSync(placeFile(), JSON.stringify(place));
  } catch {
    // A full disk must not keep the window from closing.
  }
}
