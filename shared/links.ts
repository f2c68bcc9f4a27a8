/** Any program or web page can open one of these, so a link only ever names something to look at. */

export const LINK_SCHEME = 'memoscope';

export interface Link {
  kind: 'memory' | 'session';
  /** As the command takes it: whole or shortened, and for a session the harness's own too. */
  id: string;
}

export function parseLink(text: string): Link | undefined {
  // Windows adds the slash at the end.
  const [, kind, id] = /^memoscope:\/\/(memory|session)\/([\w.%-]{1,200})\/?$/.exec(text) ?? [];
  try {
    return id === undefined
      ? undefined
      : { kind: kind as Link['kind'], id: decodeURIComponent(id) };
  } catch {
    return undefined; // A broken escape.
  }
}
