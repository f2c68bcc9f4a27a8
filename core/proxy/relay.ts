/** Moves bytes between a client and the upstream, and shows the observer a copy. */
import type { ClientRequest, IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex, Readable } from 'node:stream';
import { sizeOf } from '../../shared/text.ts';
import { LIMITS } from '../limits.ts';
import type { Body } from './bodies.ts';
import { formatOf } from './formats/index.ts';
import { headersToPass, partCredentials, refusalOf } from './headers.ts';
import type { Exchange, ObserverHandle } from './observer-handle.ts';
import type { Upstream } from './upstream.ts';

export interface Relaying {
  upstream: Upstream;
  observer: ObserverHandle;
  /** A request then waits for the observer. Otherwise it flows on as it arrives. */
  isRewriting: boolean;
  onNote: (message: string) => void;
}

const TOO_LARGE = `A request was forwarded untouched, and not recorded. It is larger than ${sizeOf(LIMITS.proxiedBytes)}.`;

export async function relay(
  relaying: Relaying,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { observer, isRewriting, onNote } = relaying;
  const { method, url = '' } = request;
  const refusal = refusalOf(request);
  if (refusal)
    return void response.writeHead(403, { 'content-type': 'text/plain' }).end(`${refusal}\n`);
  if (!formatOf(method, url)) return void request.pipe(open(relaying, request, response));

  const copy = copyOf(request);
  const observe = async (): Promise<Exchange | undefined> => {
    const { chunks, state } = await copy;
    if (state === 'too-large') onNote(TOO_LARGE);
    if (state !== 'whole') return undefined;
    return observer.observe({ ...partCredentials(request), body: bodyOf(request, chunks) });
  };

  if (!isRewriting) {
    const outgoing = request.pipe(open(relaying, request, response));
    const reply = replyTo(outgoing);
    // Only once the first bytes are on their way back, so that reading never delays them.
    await new Promise((resolve) =>
      outgoing.once('response', () => setTimeout(resolve, 1)).once('close', resolve),
    );
    return (await observe())?.finish(await reply);
  }

  const { chunks, state } = await copy;
  const exchange = await observe();
  const rewritten = await exchange?.rewritten;
  if (state === 'broken' || response.destroyed) return exchange?.finish();
  const outgoing = open(relaying, request, response, rewritten);
  const reply = replyTo(outgoing);
  for (const chunk of rewritten ? [rewritten] : chunks) outgoing.write(chunk);
  request.pipe(outgoing);
  exchange?.finish(await reply);
}

/** Starts the upstream's request, and ties the two connections' fates together. */
function open(
  { upstream, onNote }: Relaying,
  request: IncomingMessage,
  response: ServerResponse,
  rewritten?: Uint8Array,
): ClientRequest {
  const headers = rewritten
    ? [
        ...headersToPass(request, 'host', 'expect', 'content-length', 'content-encoding'),
        'Content-Length',
        String(rewritten.length),
      ]
    : [
        ...headersToPass(request, 'host', 'expect'),
        ...(request.headers['transfer-encoding'] ? ['Transfer-Encoding', 'chunked'] : []),
      ];
  const outgoing = upstream.request(request.method, request.url ?? '', headers);
  outgoing.on('response', (incoming) => {
    response.sendDate = false;
    response
      .writeHead(incoming.statusCode ?? 502, incoming.statusMessage, headersToPass(incoming))
      .flushHeaders();
    incoming.pipe(response);
    // The client gets all that came, and then a connection that closes too soon, as it would have directly.
    incoming.on('error', () => response.socket?.destroySoon());
  });
  outgoing.on('error', (error: NodeJS.ErrnoException) => {
    if (response.headersSent || response.destroyed) return;
    onNote(
      `The upstream could not be reached (${error.code ?? 'no answer'}), so the client's connection was closed.`,
    );
    // Clients tell a connection that was closed from one that failed. Only a failure names a system call.
    if (error.syscall === undefined) response.socket?.destroySoon();
    else response.socket?.resetAndDestroy();
  });
  response.on('close', () => response.writableFinished || outgoing.destroy());
  return outgoing;
}

/** The body of a successful reply that came whole. */
function replyTo(outgoing: ClientRequest): Promise<Body | undefined> {
  return new Promise((resolve) => {
    const fail = (): void => resolve(undefined);
    outgoing.once('close', fail).once('response', (incoming) => {
      if ((incoming.statusCode ?? 0) >= 300) return;
      outgoing.off('close', fail);
      // A client may hang up as soon as it has the last event, so a reply that broke off is read too.
      void copyOf(incoming).then(({ chunks, state }) =>
        resolve(state === 'too-large' ? undefined : bodyOf(incoming, chunks)),
      );
    });
  });
}

/** `Buffer.concat` would put a short one into a shared pool. */
function bodyOf({ headers }: IncomingMessage, chunks: Buffer[]): Body {
  const bytes = Buffer.allocUnsafeSlow(chunks.reduce((sum, { length }) => sum + length, 0));
  chunks.reduce((offset, chunk) => offset + chunk.copy(bytes, offset), 0);
  return { bytes, encoding: headers['content-encoding'] };
}

/** Stops collecting at the limit, with all that has passed so far. */
function copyOf(
  stream: Readable,
): Promise<{ chunks: Buffer[]; state: 'whole' | 'broken' | 'too-large' }> {
  const chunks: Buffer[] = [];
  let size = 0;
  return new Promise((resolve) => {
    const collect = (chunk: Buffer): void => {
      chunks.push(chunk);
      if ((size += chunk.length) <= LIMITS.proxiedBytes) return;
      stream.off('data', collect);
      if (stream.listenerCount('data') === 0) stream.pause();
      resolve({ chunks, state: 'too-large' });
    };
    stream.on('data', collect);
    stream.once('end', () => resolve({ chunks, state: 'whole' }));
    stream.once('close', () => resolve({ chunks, state: 'broken' }));
  });
}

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
