/** The one server that requests go to. */
import * as http from 'node:http';
import * as https from 'node:https';
import { MemoscopeError } from '../../shared/errors.ts';

export interface Upstream {
  url: URL;
  /** `headers` is a flat list of names and values, without `Host`. */
  request(method: string | undefined, path: string, headers: string[]): http.ClientRequest;
  close(): void;
}

/** Shorter than the five seconds after which servers commonly close an idle connection unannounced. */
const IDLE_MS = 4000;

export function upstreamAt(address: string): Upstream {
  const url = URL.parse(address.trim());
  // The address is not quoted, since it may hold a credential.
  if (!url || !/^https?:$/.test(url.protocol))
    throw new MemoscopeError(
      'invalid',
      'The upstream must be an http or https address, such as https://api.anthropic.com.',
    );
  if (url.username || url.password || url.search)
    throw new MemoscopeError(
      'invalid',
      'The upstream cannot have a password or a query. Let the client send its credentials.',
    );
  const client = url.protocol === 'https:' ? https : http;
  const agent = new client.Agent({ keepAlive: true, timeout: IDLE_MS });
  return {
    url,
    request: (method, path, headers) =>
      client.request(url, {
        agent,
        method,
        path: joinPaths(url.pathname, path),
        headers: ['Host', url.host, ...headers],
      }),
    close: () => agent.destroy(),
  };
}

/** People give `/v1` to the proxy, to the client, or to both. */
function joinPaths(base: string, path: string): string {
  const segments = base.split('/').filter(Boolean);
  const pathOf = (part: string[]): string => part.map((segment) => `/${segment}`).join('');
  const overlap = segments.findIndex((_, start) =>
    path.startsWith(`${pathOf(segments.slice(start))}/`),
  );
  return pathOf(overlap < 0 ? segments : segments.slice(0, overlap)) + path;
}
