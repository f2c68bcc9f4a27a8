import type { IncomingMessage } from 'node:http';
import type { SeenRequest } from './protocol.ts';

/** These are about one connection, and each side of the proxy has its own. */
const HOP_BY_HOP = [
  'connection',
  'keep-alive',
  'proxy-connection',
  'proxy-authorization',
  'te',
  'transfer-encoding',
  'upgrade',
];
const CREDENTIAL = /authorization|cookie|key|token|secret|signature|password/i;
const SHORTEST_CREDENTIAL = 8;
const LOOPBACK_HOST = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/i;

/** The headers in their own order and spelling, as a flat list of names and values. */
export function headersToPass(
  { rawHeaders, headers }: IncomingMessage,
  ...omitted: string[]
): string[] {
  const named = (headers.connection ?? '').toLowerCase().split(/\s*,\s*/);
  const left = new Set([...HOP_BY_HOP, ...named, ...omitted]);
  return rawHeaders.filter(
    (_, index) => !left.has(rawHeaders[index - (index % 2)]?.toLowerCase() ?? ''),
  );
}

/** Some gateways take their key in the query. */
export function partCredentials({
  headers,
  url = '',
}: IncomingMessage): Pick<SeenRequest, 'url' | 'headers' | 'credentials'> {
  const all = Object.entries(headers).map(([name, value]) => [name, String(value)] as const);
  const [path = '', query] = url.split(/\?(.*)/s);
  return {
    url: path,
    headers: Object.fromEntries(all.filter(([name]) => !CREDENTIAL.test(name))),
    credentials: [...all, ...new URLSearchParams(query)]
      .filter(([name]) => CREDENTIAL.test(name))
      .map(([, value]) => value.replace(/^\w+ /, ''))
      .filter(({ length }) => length >= SHORTEST_CREDENTIAL),
  };
}

/** Any web page can send requests to loopback, or point a name of its own at it. Browsers say so, and programs do not. */
export function refusalOf({ headers, url = '' }: IncomingMessage): string | undefined {
  if (
    headers.origin !== undefined ||
    headers['sec-fetch-site'] !== undefined ||
    !LOOPBACK_HOST.test(headers.host ?? '')
  )
    return 'The Memoscope proxy does not answer web pages.';
  return url.startsWith('/')
    ? undefined
    : 'The Memoscope proxy forwards to its one upstream only. Use it as a base URL, not as an HTTP proxy.';
}
