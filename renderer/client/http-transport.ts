import type { Notice, Reply } from '../../shared/api.ts';
import { RECONNECT_PAUSE_MS, type Transport } from './transport.ts';

const TOKEN_KEY = 'memoscope-token';
const UNREACHABLE = 'The server does not answer. Is `memoscope serve` still running?';
const WRONG_TOKEN =
  'This tab has no valid token. Open the whole address that `memoscope serve` printed.';

/** Moves a token out of the address, where history and screenshots would keep it. */
function takeTokenFromAddress(): void {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (!token) return;
  sessionStorage.setItem(TOKEN_KEY, token);
  history.replaceState(null, '', location.pathname);
}

async function request(path: string, options: RequestInit = {}): Promise<Response> {
  const headers = {
    Authorization: `Bearer ${sessionStorage.getItem(TOKEN_KEY) ?? ''}`,
    'Content-Type': 'application/json',
  };
  const response = await fetch(`/api/${path}`, { ...options, headers }).catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (response.status === 401) throw new Error(WRONG_TOKEN);
  return response;
}

/** Ends when the connection does. */
async function readNotices(onNotice: (notice: Notice) => void): Promise<void> {
  const { ok, body } = await request('notices');
  if (!ok || !body) return;
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unfinished + chunk.value).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) if (line.trim()) onNotice(JSON.parse(line) as Notice);
  }
}

/** In a browser: requests to `memoscope serve`, and one long response that carries notices. */
export const httpTransport: Transport = (onSignal) => {
  function listen(): void {
    const listenAgain = (): void => {
      onSignal({ kind: 'disconnected' });
      setTimeout(listen, RECONNECT_PAUSE_MS);
    };
    readNotices(onSignal).then(listenAgain, listenAgain);
  }

  takeTokenFromAddress();
  // Pasting a restarted server's address into this tab changes only the fragment.
  window.addEventListener('hashchange', takeTokenFromAddress);
  listen();

  return async (name, input) => {
    const response = await request(name, { method: 'POST', body: JSON.stringify(input) });
    return (await response.json()) as Reply;
  };
};
