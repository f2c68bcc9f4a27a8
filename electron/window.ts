import { join } from 'node:path';
import { BrowserWindow, Menu, nativeTheme } from 'electron';
import { IS_DEMO } from './demo.ts';
import { lockDownContents, lockDownSession } from './lockdown.ts';
import { PAGE_FILE } from './page.ts';
import { lastSize, rememberSize } from './window-size.ts';

export function openWindow(): BrowserWindow {
  const window = new BrowserWindow({
    title: IS_DEMO ? 'Memoscope demo' : 'Memoscope',
    ...lastSize(),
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
  lockDownSession(window.webContents.session);
  lockDownContents(window.webContents);
  window.on('page-title-updated', (event) => event.preventDefault());
  window.on('close', () => rememberSize(window));
  void window.loadFile(PAGE_FILE);
  return window;
}

/** Carries the system's editing and zoom keys. Electron's default menu also links to the web. */
export function installMenu(): void {
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      { role: process.platform === 'darwin' ? 'appMenu' : 'fileMenu' },
      { role: 'editMenu' },
      {
        label: 'View',
        submenu: [
          { role: 'reload' },
          { role: 'resetZoom' },
          { role: 'zoomIn' },
          { role: 'zoomOut' },
          { role: 'togglefullscreen' },
        ],
      },
      { role: 'windowMenu' },
    ]),
  );
}
