import { basename } from 'node:path';
import { dialog, ipcMain, type BrowserWindow, type IpcMainInvokeEvent } from 'electron';
import type { LossAlert } from '../shared/bridge.ts';
import type { BackendProcess } from './backend-process.ts';
import { CHANNELS } from './channels.ts';
import { runDemo } from './demo.ts';
import type { Messenger } from './messenger.ts';
import { notifyOfLoss } from './notifications.ts';
import { isPartOfPage } from './page.ts';

/** Answers the window's own page, and nobody else. */
export function answerPage(window: BrowserWindow, backend: BackendProcess, page: Messenger): void {
  function isFromPage({ senderFrame }: Pick<IpcMainInvokeEvent, 'senderFrame'>): boolean {
    if (window.isDestroyed()) return false;
    return senderFrame === window.webContents.mainFrame && isPartOfPage(senderFrame.url);
  }

  ipcMain.on(CHANNELS.connect, (event) => {
    if (isFromPage(event)) backend.connect(event.ports);
  });

  ipcMain.on(CHANNELS.listening, (event, isListening: unknown) => {
    if (isFromPage(event)) page.setListening(isListening === true);
  });

  ipcMain.on(CHANNELS.notifyOfLoss, (event, alert: Partial<LossAlert> | undefined) => {
    const { session, harnessName, count } = alert ?? {};
    if (typeof session !== 'string' || typeof harnessName !== 'string') return;
    if (isFromPage(event) && typeof count === 'number')
      notifyOfLoss({ session, harnessName, count }, page);
  });

  ipcMain.handle(CHANNELS.runDemo, (event) => isFromPage(event) && runDemo());

  ipcMain.handle(CHANNELS.pickFolders, async (event) => {
    if (!isFromPage(event)) return [];
    const { filePaths } = await dialog.showOpenDialog(window, {
      title: 'Add a project folder',
      buttonLabel: 'Add',
      properties: ['openDirectory', 'multiSelections'],
    });
    return filePaths;
  });

  // One kind at a time, because only macOS has a dialog that takes both.
  ipcMain.handle(CHANNELS.pickToOpen, async (event, kind: unknown) => {
    if (!isFromPage(event)) return null;
    const { filePaths } = await dialog.showOpenDialog(window, {
      properties: [kind === 'folder' ? 'openDirectory' : 'openFile', 'showHiddenFiles'],
    });
    return filePaths[0] ?? null;
  });

  ipcMain.handle(CHANNELS.pickToSave, async (event, name: unknown) => {
    if (!isFromPage(event) || typeof name !== 'string') return null;
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      title: 'Export',
      buttonLabel: 'Export',
      defaultPath: basename(name),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    return canceled ? null : filePath;
  });
}
