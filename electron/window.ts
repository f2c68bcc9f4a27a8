import { join } from 'node:path';
import { BrowserWindow, nativeTheme } from 'electron';
import { IS_DEMO } from './demo.ts';
import { lockDownContents, lockDownSession } from './lockdown.ts';
import { PAGE_FILE } from './page.ts';
import { lastPlace, rememberPlace } from './window-place.ts';

export function openWindow(): BrowserWindow {
  const { bounds, isMaximized } = lastPlace();
  const window = new BrowserWindow({
    title: IS_DEMO ? 'Memoscope demo' : 'Memoscope',
    ...bounds,
    minWidth: 760,
    minHeight: 480,
    autoHideMenuBar: true,
    // The page's own background, so that nothing flashes before it paints.
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#19191d' : '#ffffff',
    webPreferences: {
      preload: join(import.meta.dirname, '..', 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  if (isMaximized) window.maximize();
  lockDownSession(window.webContents.session);
  lockDownContents(window.webContents);
  window.on('page-title-updated', (event) => event.preventDefault());
  window.on('close', () => rememberPlace(window));
  void window.loadFile(PAGE_FILE);
  return window;
}
