import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { PORT_OFFER, type Bridge, type PageRequest } from '../shared/bridge.ts';
import { CHANNELS } from './channels.ts';

const bridge: Bridge = {
  pickFolders: () => ipcRenderer.invoke(CHANNELS.pickFolders),
  pickToOpen: (kind) => ipcRenderer.invoke(CHANNELS.pickToOpen, kind),
  pickToSave: (name) => ipcRenderer.invoke(CHANNELS.pickToSave, name),
  pathOf: (file) => webUtils.getPathForFile(file),
  runDemo: () => ipcRenderer.invoke(CHANNELS.runDemo),
  listen(listener) {
    const relay = (_event: unknown, request: PageRequest): void => listener(request);
    ipcRenderer.on(CHANNELS.request, relay).send(CHANNELS.listening, true);
    return () => ipcRenderer.off(CHANNELS.request, relay).send(CHANNELS.listening, false);
  },
  notifyOfLoss: (alert) => ipcRenderer.send(CHANNELS.notifyOfLoss, alert),
};

contextBridge.exposeInMainWorld('memoscope', bridge);

window.addEventListener('message', (event) => {
  if (event.source === window && event.data === PORT_OFFER) {
    ipcRenderer.postMessage(CHANNELS.connect, null, [...event.ports]);
  }
});
