/** Moves bytes between a client and the upstream, and shows the observer a copy. */
import type { ClientRequest, IncomingMessage, ServerResponse } from 'node:http';
import { finished, type Readable } from 'node:stream';
import { sizeOf } from '../../shared/text.ts';
import { orNothing } from '../disk.ts';
import { asRecord } from '../json.ts';
import { LIMITS } from '../limits.ts';
import { parseExactly, textOfBody, type Body } from './bodies.ts';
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
  let secondReply: Promise<Body | undefined> | undefined;
  const sendMended = (refusal: Body): boolean => {
    const sent = rewritten ? { bytes: rewritten } : bodyOf(request, chunks);
    const mended = orNothing(() => mend(request, sent, refusal));
    if (!mended) return false;
    onNote(mended.note);
    secondReply = replyTo(open(relaying, request, response, mended.bytes).end(mended.bytes));
    return true;
  };
  const outgoing = open(relaying, request, response, rewritten, exchange && sendMended);
  const reply = replyTo(outgoing);
  for (const chunk of rewritten ? [rewritten] : chunks) outgoing.write(chunk);
  request.pipe(outgoing);
  const closed = new Promise((resolve) => response.once('close', resolve));
  exchange?.finish((await reply) ?? (await closed.then(() => secondReply)));
}

function mend(
  { method, url = '' }: IncomingMessage,
  sent: Body,
  refusal: Body,
): { bytes: Buffer; note: string } | undefined {
  const remedy = formatOf(method, url)?.remedyFor?.(textOfBody(refusal));
  if (!remedy) return undefined;
  const body = asRecord(parseExactly(textOfBody(sent)));
  remedy.apply(body);
  return { bytes: Buffer.from(JSON.stringify(body)), note: remedy.note };
}

/** Starts the upstream's request, and ties the two connections' fates together. `takeOver` may answer in a 400's place. */
function open(
  { upstream, onNote }: Relaying,
  request: IncomingMessage,
  response: ServerResponse,
  rewritten?: Uint8Array,
  takeOver?: (refusal: Body) => boolean,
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
    if (takeOver && incoming.statusCode === 400) void passUnlessTaken(incoming, response, takeOver);
    else passOn(incoming, withHeadOf(incoming, response));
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

function withHeadOf(incoming: IncomingMessage, response: ServerResponse): ServerResponse {
  response.sendDate = false;
  response
    .writeHead(incoming.statusCode ?? 502, incoming.statusMessage, headersToPass(incoming))
    .flushHeaders();
  return response;
}

async function passUnlessTaken(
  incoming: IncomingMessage,
  response: ServerResponse,
  takeOver: (refusal: Body) => boolean,
): Promise<void> {
  const { chunks, state } = await copyOf(incoming);
  const refusal = bodyOf(incoming, chunks);
  if (state === 'whole' && !response.destroyed && takeOver(refusal)) return;
  withHeadOf(incoming, response).write(refusal.bytes);
  passOn(incoming, response);
}

/** If it breaks off, the client gets all that came and then a connection that closes too soon, as it would have directly. */
function passOn(incoming: IncomingMessage, response: ServerResponse): void {
  incoming.pipe(response);
  finished(incoming, (error) => error && response.socket?.destroySoon());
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
