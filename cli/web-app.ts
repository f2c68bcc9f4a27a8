/** The browser transport: the pages, the operations and the notices, for this machine's person only. */
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { bearerAuth } from 'hono/bearer-auth';
import { bodyLimit } from 'hono/body-limit';
import { secureHeaders } from 'hono/secure-headers';
import { stream } from 'hono/streaming';
import type { Backend } from '../core/backend/host.ts';
import type { Notice } from '../shared/api.ts';

interface Options {
  backend: Backend;
  listeners: Set<(notice: Notice) => void>;
  token: string;
  /** The folder of the built interface. */
  pages: string;
  mcp: Hono;
  boundPort: () => number;
}

const LARGEST_REQUEST = 16 * 1024 * 1024;

export function webApp({ backend, listeners, token, pages, mcp, boundPort }: Options): Hono {
  const app = new Hono();

  // Any web page can send requests to loopback, or point a name of its own at it.
  app.use(async (context, next) => {
    const [host, origin] = [context.req.header('host') ?? '', context.req.header('origin')];
    const isOwnHost = ['127.0.0.1', 'localhost'].some((name) => host === `${name}:${boundPort()}`);
    if (!isOwnHost || (origin !== undefined && origin !== `http://${host}`))
      return context.text('Forbidden', 403);
    return next();
  });
  // The page carries the rest of its policy itself. A page cannot declare this part.
  app.use(
    secureHeaders({
      contentSecurityPolicy: { frameAncestors: ["'none'"] },
      strictTransportSecurity: false,
    }),
  );
  app.use('/mcp', bodyLimit({ maxSize: LARGEST_REQUEST })).route('/mcp', mcp);
  app.use('/api/*', bearerAuth({ token }), bodyLimit({ maxSize: LARGEST_REQUEST }));

  app.get('/api/notices', (context) =>
    stream(context, async (output) => {
      const listener = (notice: Notice): void => void output.writeln(JSON.stringify(notice));
      listeners.add(listener);
      listener({ kind: 'scanning', isScanning: backend.isScanning() });
      await new Promise<void>((resolve) => output.onAbort(resolve));
      listeners.delete(listener);
    }),
  );
  app.post('/api/:name', async (context) => {
    const input: unknown = await context.req.json().catch(() => undefined);
    return context.json(await backend.call(context.req.param('name'), input));
  });
  app.get('*', serveStatic({ root: pages }));
  return app;
}
