/** A scripted model on loopback, which keeps what it was asked. */
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Starts a subagent with this brief. Only Claude Code's driver can. */
type Delegation = { delegate: string };

export type Step = ({ say: string } | { shell: string } | { remember: object } | Delegation) & {
  /** Reports the context as full, so that the harness compacts by itself. */
  fillsContext?: boolean;
};

export interface ModelRequest {
  /** `aside` is a request outside the conversation, such as for a title. */
  kind: 'turn' | 'summary' | 'aside';
  body: string;
}

/** One vendor's API. */
export interface Protocol {
  path: string;
  kindOf(body: string, headers: IncomingHttpHeaders): ModelRequest['kind'];
  /** The server-sent events of a reply. */
  events(step: Step, id: string): { type?: string; [field: string]: unknown }[];
}

/** As with a real model, no two are the same. */
const summaryAt = (step: number) => `<summary>Work on the shop goes on, at step ${step}.</summary>`;

export async function startModel(protocol: Protocol) {
  const requests: ModelRequest[] = [];
  const script: Step[] = [];

  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => '');
    if (request.url?.split('?')[0] !== protocol.path) return void response.writeHead(404).end();
    const kind = protocol.kindOf(body, request.headers);
    requests.push({ kind, body });
    const step = kind === 'turn' ? script.shift() : undefined;
    const reply = step ?? { say: kind === 'summary' ? summaryAt(requests.length) : 'Done.' };
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of protocol.events(reply, crypto.randomUUID().replaceAll('-', ''))) {
      if (event.type) response.write(`event: ${event.type}\n`);
      response.write(`data: ${JSON.stringify(event)}\n\n`);
    }
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
  });

  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** Plays the steps while the work runs, and returns the requests that it caused. */
    async during(work: () => Promise<unknown>, steps: Step[] = []) {
      const start = requests.length;
      script.splice(0, Infinity, ...steps);
      await work();
      return requests.slice(start).filter(({ kind }) => kind !== 'aside');
    },
  };
}
