import { app, Menu } from 'electron';
import { startBackendProcess } from './backend-process.ts';
import { answerPage } from './ipc.ts';
import { makeProfileFolder } from './profile.ts';
import { installMenu, openWindow } from './window.ts';

function start(): void {
  // First, so that the store opens while the page loads.
  const backend = startBackendProcess();
  const window = openWindow();
  answerPage(window, backend);
  installMenu();

  app.on('second-instance', () => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
  });
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void backend.stop().then(() => app.exit());
  });
}

app.setName('Memoscope');
app.setPath('userData', makeProfileFolder(process.env));
// Saves building the default menu, only to replace it.
Menu.setApplicationMenu(null);

if (app.requestSingleInstanceLock()) app.once('ready', start);
else app.quit();
