import { app, Menu } from 'electron';
import type { PageRequest } from '../shared/bridge.ts';
import { LINK_SCHEME, parseLink } from '../shared/links.ts';
import { startBackendProcess } from './backend-process.ts';
import { IS_DEMO } from './demo.ts';
import { answerPage } from './ipc.ts';
import { installMenu } from './menu.ts';
import { createMessenger, type Messenger } from './messenger.ts';
import { makeProfileFolder } from './profile.ts';
import { openWindow } from './window.ts';

function start(): Messenger {
  // First, so that the store opens while the page loads.
  const backend = startBackendProcess();
  const window = openWindow();
  const page = createMessenger(window);
  answerPage(window, backend, page);
  installMenu((command) => page.send({ command }));

  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void backend.stop().then(() => app.exit());
  });
  return page;
}

function linkAmong(words: string[]): PageRequest | undefined {
  const link = words.map(parseLink).find(Boolean);
  return link && { link };
}

/** The installers for macOS and Linux declare the scheme. A checkout must not take it from them. */
function claimLinks(): void {
  if (app.isPackaged && !IS_DEMO && process.platform === 'win32')
    app.setAsDefaultProtocolClient(LINK_SCHEME);
}

app.setName('Memoscope');
app.setPath('userData', makeProfileFolder(process.env));
// Saves building the default menu, only to replace it.
Menu.setApplicationMenu(null);

if (app.requestSingleInstanceLock()) {
  const started = new Promise<Messenger>((resolve) => app.once('ready', () => resolve(start())));
  const show = (words: string[]): void => void started.then((page) => page.show(linkAmong(words)));
  app.on('second-instance', (_event, argv) => show(argv));
  // macOS sends this in place of an argument, and may do so before the app is ready.
  app.on('open-url', (_event, url) => show([url]));
  if (linkAmong(process.argv)) show(process.argv);
  void started.then(claimLinks);
} else {
  app.quit();
}
