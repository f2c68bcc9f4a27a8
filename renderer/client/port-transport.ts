import type { Reply } from '../../shared/api.ts';
import { PORT_OFFER, type PortMessage, type PortRequest } from '../../shared/bridge.ts';
import { RECONNECT_PAUSE_MS, type Transport } from './transport.ts';

const STOPPED = 'The background process stopped. Memoscope is starting it again.';

/** In the window: a message port straight to the utility process. */
export const portTransport: Transport = (onSignal) => {
  const waiting = new Map<number, PromiseWithResolvers<Reply>>();
  let port: MessagePort | null = null;
  let lastId = 0;

  function connect(): void {
    const { port1, port2 } = new MessageChannel();
    port = port1;
    port.onmessage = ({ data }: MessageEvent<PortMessage>) => {
      if ('notice' in data) return onSignal(data.notice);
      waiting.get(data.id)?.resolve(data.reply);
      waiting.delete(data.id);
    };
    port.addEventListener('close', () => {
      port = null;
      // A call is never sent again: it may have been a verdict that did reach the disk.
      waiting.forEach((call) => call.reject(new Error(STOPPED)));
      waiting.clear();
      onSignal({ kind: 'disconnected' });
      setTimeout(connect, RECONNECT_PAUSE_MS);
    });
    window.postMessage(PORT_OFFER, '*', [port2]);
  }

  connect();
  return (name, input) => {
    if (!port) return Promise.reject(new Error(STOPPED));
    const request: PortRequest = { id: ++lastId, name, input };
    const call = Promise.withResolvers<Reply>();
    waiting.set(request.id, call);
    port.postMessage(request);
    return call.promise;
  };
};
