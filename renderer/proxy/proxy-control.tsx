import type { UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { PERSONAL } from '../../shared/model.ts';
import type { ProxyStatus } from '../../shared/proxy-views.ts';
import { operationQuery, useClient, useOperation } from '../client/hooks.ts';
import { useCommand } from '../commands/registry.ts';
import { requiredContext } from '../parts/required-context.ts';
import { useNavigation, useOverview } from '../shell/navigation.tsx';
import { draftOf, readDraft, type Draft } from './draft.ts';

export const PROXY_ROW = 'topic:proxy';

interface ProxyControl {
  request: UseQueryResult<ProxyStatus>;
  draft: Draft;
  /** Why it did not start or stop. */
  error: unknown;
  isBusy: boolean;
  edit: (change: Partial<Draft>) => void;
  start: () => void;
  stop: () => void;
}

const [ProxyContext, useProxy] = requiredContext<ProxyControl>('proxy');
export { useProxy };

/** Above the screens, so that the palette starts what the form shows, from any of them. */
export function ProxyProvider({ children }: { children: ReactNode }): ReactNode {
  const client = useClient();
  const { goTo } = useNavigation();
  const { projects } = useOverview();
  const request = useOperation('proxy', {});
  const [edits, setEdits] = useState<Partial<Draft>>({});
  const [error, setError] = useState<unknown>(null);
  const [isBusy, setBusy] = useState(false);

  const draft = { ...draftOf(request.data?.last ?? null), ...edits };
  // The project that was chosen last time may have been purged since.
  if (!projects.some(({ id }) => id === draft.scope)) draft.scope = PERSONAL;

  function follow(work: Promise<ProxyStatus>): void {
    setBusy(true);
    setError(null);
    void work
      .then((status) => {
        client.queries.setQueryData(operationQuery(client, 'proxy', {}).queryKey, status);
      }, setError)
      .finally(() => {
        setBusy(false);
        client.refresh();
      });
  }

  function start(): void {
    const options = readDraft(draft);
    if (typeof options === 'string') setError(new Error(options));
    else follow(client.call('startProxy', options));
  }

  function stop(): void {
    follow(client.call('stopProxy', {}));
  }

  function edit(change: Partial<Draft>): void {
    setEdits({ ...edits, ...change });
    setError(null);
  }

  /** The pane shows where requests now go, or what went wrong. */
  const inPane = (run: () => void) => (): void => {
    goTo({ screen: 'agents', row: PROXY_ROW });
    run();
  };
  useCommand('startProxy', inPane(start), !isBusy && request.data?.running === null);
  useCommand('stopProxy', inPane(stop), !isBusy && Boolean(request.data?.running));

  return (
    <ProxyContext value={{ request, draft, error, isBusy, edit, start, stop }}>
      {children}
    </ProxyContext>
  );
}
