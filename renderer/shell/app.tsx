import type { ReactNode } from 'react';
import { Recovery } from '../backups/recovery.tsx';
import { hasCode } from '../client/client.ts';
import { useBackendState, useClient, useOperation } from '../client/hooks.ts';
import { DialogProvider } from '../parts/dialog.tsx';
import { ErrorBoundary } from '../parts/error-boundary.tsx';
import { Failed, Unanswered } from '../parts/placeholder.tsx';
import { FirstTicksProvider } from '../transcripts/first-ticks.tsx';
import { NavigationProvider, OverviewContext } from './navigation.tsx';
import { Workspace } from './workspace.tsx';

/** Shows the workspace once the store has answered, or else why it will not. */
export function App(): ReactNode {
  const { refresh } = useClient();
  const overview = useOperation('overview', {});
  const { data, error } = overview;

  const damage = useBackendState().damage ?? (hasCode(error, 'store-damaged') ? error : null);
  if (damage) return <Recovery damage={damage} />;

  const isStoreRefused = hasCode(error, 'store-newer', 'store-unavailable');
  if (isStoreRefused || (error && !data)) {
    const title = `Memoscope cannot ${isStoreRefused ? 'open' : 'reach'} its store`;
    return <Failed title={title} error={error} onRetry={refresh} />;
  }
  if (!data) return <Unanswered request={overview} />;

  return (
    <OverviewContext value={data}>
      <NavigationProvider>
        <ErrorBoundary>
          <FirstTicksProvider>
            <DialogProvider>
              <Workspace />
            </DialogProvider>
          </FirstTicksProvider>
        </ErrorBoundary>
      </NavigationProvider>
    </OverviewContext>
  );
}
