import './styles/index.css';
import { notifyManager, QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { bridge } from './client/bridge.ts';
import { createClient } from './client/client.ts';
import { ClientContext } from './client/hooks.ts';
import { httpTransport } from './client/http-transport.ts';
import { portTransport } from './client/port-transport.ts';
import { createRegistry, RegistryContext } from './commands/registry.ts';
import { ToastProvider } from './parts/toast.tsx';
import { App } from './shell/app.tsx';

// The default is a timer, which can push an answer into the frame after next.
notifyManager.setScheduler(queueMicrotask);

const client = createClient(bridge ? portTransport : httpTransport);

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <ClientContext value={client}>
      <QueryClientProvider client={client.queries}>
        <RegistryContext value={createRegistry()}>
          <ToastProvider>
            <App />
          </ToastProvider>
        </RegistryContext>
      </QueryClientProvider>
    </ClientContext>
  </StrictMode>,
);
