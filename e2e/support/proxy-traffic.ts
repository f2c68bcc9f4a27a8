/** Both ends of the proxy: a scripted model on loopback, and clients that shrink their history. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export const RULE = 'Never modify files under migrations/ because they have run in production.';
const REPLY = { role: 'assistant', content: 'Done.' };
const WINDOW = 7;

type Message = Record<string, unknown>;

export interface Upstream {
  url: string;
  port: number;
  bodies: string[];
  close: () => void;
}

export async function startUpstream(): Promise<Upstream> {
  const bodies: string[] = [];
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      bodies.push(body);
      const usage = { prompt_tokens: Math.ceil(body.length / 4) };
      response.setHeader('content-type', 'application/json');
      response.end(JSON.stringify({ choices: [{ index: 0, message: REPLY }], usage }));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const close = (): void => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${port}`, port, bodies, close };
}

export async function post(baseUrl: string, body: string): Promise<string> {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(`${baseUrl}/chat/completions`, { method: 'POST', headers, body });
  return response.text();
}

function send(baseUrl: string, messages: Message[]): Promise<string> {
  const system = { role: 'system', content: 'You help with an order service.' };
  return post(baseUrl, JSON.stringify({ model: 'scripted', messages: [system, ...messages] }));
}

function user(content: string): Message {
  return { role: 'user', content };
}

/** Sends only the latest four prompts, so the rule is dropped with the fifth. */
export async function slideWindow(baseUrl: string, turns: number): Promise<void> {
  const history = [user(`Settle the open batches. ${RULE}`)];
  for (let turn = 1; turn <= turns; turn += 1) {
    await send(baseUrl, history.slice(-WINDOW));
    history.push(REPLY, user(`What is left in batch ${turn}?`));
  }
}

export async function summarise(baseUrl: string): Promise<void> {
  const retries = 'Retry a failed gateway call at most 3 times.';
  const history = [user(`Rework the refunds. ${retries}`)];
  for (const prompt of ['Which refunds failed?', 'Why did they fail?']) {
    await send(baseUrl, history);
    history.push(REPLY, user(prompt));
  }
  await send(baseUrl, history);
  const summary = `Summary of the conversation so far:\n- ${retries.replace('3', '5')}`;
  await send(baseUrl, [user(summary), ...history.slice(-1), REPLY, user('What comes next?')]);
}

/** Reads a long log with every turn. With `isClearing`, it blanks all but the latest two itself. */
export async function readLogs(
  baseUrl: string,
  { prompt, turns, isClearing = false }: { prompt: string; turns: number; isClearing?: boolean },
): Promise<void> {
  const history = [user(prompt)];
  for (let turn = 1; turn <= turns; turn += 1) {
    const id = `call_${isClearing ? 'cleared' : 'whole'}_${turn}`;
    const call = { name: 'read_log', arguments: JSON.stringify({ day: turn }) };
    history.push(
      { ...REPLY, tool_calls: [{ id, type: 'function', function: call }] },
      { role: 'tool', tool_call_id: id, content: `Day ${turn}: order settled.\n`.repeat(200) },
    );
    const old = history.at(-5);
    if (isClearing && old?.role === 'tool') old.content = '[cleared]';
    await send(baseUrl, history);
  }
}
