import { dialog, ipcMain, type BrowserWindow, type IpcMainInvokeEvent } from 'electron';
import type { BackendProcess } from './backend-process.ts';
import { CHANNELS } from './channels.ts';
import { isPartOfPage } from './page.ts';

/** Answers the window's own page, and nobody else. */
export function answerPage(window: BrowserWindow, backend: BackendProcess): void {
  function isFromPage({ senderFrame }: Pick<IpcMainInvokeEvent, 'senderFrame'>): boolean {
    if (window.isDestroyed()) return false;
    return senderFrame === window.webContents.mainFrame && isPartOfPage(senderFrame.url);
  }

  ipcMain.on(CHANNELS.connect, (event) => {
    if (isFromPage(event)) backend.connect(event.ports);
  });

  ipcMain.handle(CHANNELS.pickFolders, async (event) => {
    if (!isFromPage(event)) return [];
    const { filePaths } = await dialog.showOpenDialog(window, {
      title: 'Add a project folder',
      buttonLabel: 'Add',
      properties: ['openDirectory', 'multiSelections'],
    });
    return filePaths;
  });
}
