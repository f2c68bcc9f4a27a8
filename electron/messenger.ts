import type { BrowserWindow } from 'electron';
import type { PageRequest } from '../shared/bridge.ts';
import { CHANNELS } from './channels.ts';

/** How the system's menus, links and notifications reach the page. */
export interface Messenger {
  send(request: PageRequest): void;
  /** Brings the window forward too. */
  show(request?: PageRequest): void;
  setListening(isListening: boolean): void;
}

export function createMessenger(window: BrowserWindow): Messenger {
  let isListening = false;
  // The link that started the app arrives before the page does.
  let waiting: PageRequest | undefined;

  function send(request: PageRequest): void {
    if (window.isDestroyed()) return;
    waiting = isListening || 'command' in request ? undefined : request;
    if (isListening) window.webContents.send(CHANNELS.request, request);
  }

  const messenger: Messenger = {
    send,
    show(request) {
      if (window.isDestroyed()) return;
      if (window.isMinimized()) window.restore();
      window.focus();
      if (request) send(request);
    },
    setListening(value) {
      isListening = value;
      if (waiting) send(waiting);
    },
  };
  window.webContents.on('did-navigate', () => messenger.setListening(false));
  return messenger;
}
