import { QueryClient } from '@tanstack/react-query';

export interface Cache {
  queries: QueryClient;
  /** Fetches everything on screen again. */
  refresh: () => void;
}

export function createCache(): Cache {
  const queries = new QueryClient({
    defaultOptions: {
      // The backend is local and announces every change, so answers neither age nor need a network.
      queries: { staleTime: Infinity, gcTime: 60_000, retry: false, networkMode: 'always' },
      mutations: { networkMode: 'always' },
    },
  });
  let isRefreshing = false;
  let isOutdated = false;

  /** One round at a time: a scan announces changes faster than they can be fetched. */
  async function catchUp(): Promise<void> {
    isRefreshing = true;
    while (isOutdated) {
      // A first load is not restarted by invalidation, and may have been answered before the change.
      isOutdated =
        queries.isFetching({ type: 'active', predicate: (query) => !query.state.data }) > 0;
      queries.removeQueries({ type: 'inactive' });
      await queries.invalidateQueries();
    }
    isRefreshing = false;
  }

  return {
    queries,
    refresh() {
      isOutdated = true;
      if (!isRefreshing) void catchUp();
    },
  };
}
