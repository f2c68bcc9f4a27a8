import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { headersToPass, refusalOf } from './headers.ts';
import type { Relaying } from './relay.ts';

/** A WebSocket is passed through, and not read. */
export function tunnel(
  { upstream }: Relaying,
  request: IncomingMessage,
  client: Duplex,
  head: Buffer,
): void {
  client.on('error', () => client.destroy());
  if (refusalOf(request))
    return void client.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
  const headers = [
    ...headersToPass(request, 'host'),
    'Connection',
    'Upgrade',
    'Upgrade',
    request.headers.upgrade ?? '',
  ];
  const outgoing = upstream.request(request.method, request.url ?? '', headers);
  const headOf = ({ statusCode, statusMessage }: IncomingMessage, flat: string[]): string =>
    `HTTP/1.1 ${statusCode} ${statusMessage}\r\n${flat.map((word, index) => word + (index % 2 ? '\r\n' : ': ')).join('')}\r\n`;
  outgoing.on('upgrade', (incoming, server, early) => {
    client.write(headOf(incoming, incoming.rawHeaders));
    client.write(early);
    server.write(head);
    server
      .on('error', () => client.destroy())
      .pipe(client)
      .pipe(server);
    client.on('close', () => server.destroy());
  });
  outgoing.on('response', (incoming) => {
    client.write(headOf(incoming, [...headersToPass(incoming), 'Connection', 'close']));
    incoming.on('error', () => client.destroy()).pipe(client);
  });
  outgoing.on('error', () => client.destroy()).end();
}
