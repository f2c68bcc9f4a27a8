import { QueryClient, type Query } from '@tanstack/react-query';

/** How an answer follows the store: at once, with rests between fetches, or not at all. */
export type Pace = 'live' | 'resting' | 'once';

const LEAST_REST_MS = 2000;
/** So that a busy agent keeps a costly answer's thread at work for a tenth of the time at most. */
const REST_PER_WORK = 9;

export interface Cache {
  queries: QueryClient;
  /** Fetches everything on screen again, after something that the person did. */
  refresh: () => void;
  /** The same for a change that the backend announced, which costly answers take their time over. */
  follow: () => void;
}

interface Rounds {
  request: () => void;
  endRest: () => void;
}

/** One round at a time: a scan announces changes faster than they can be fetched. */
function createRounds(queries: QueryClient, pace: Pace): Rounds {
  const predicate = (query: Query): boolean => (query.meta?.pace ?? 'live') === pace;
  const isFirstLoad = (query: Query): boolean => predicate(query) && query.state.data === undefined;
  let isRefreshing = false;
  let isOutdated = false;
  let rest = Promise.withResolvers<void>();

  async function catchUp(): Promise<void> {
    isRefreshing = true;
    while (isOutdated) {
      // A first load is not restarted by invalidation, and may have been answered before the change.
      isOutdated = queries.isFetching({ type: 'active', predicate: isFirstLoad }) > 0;
      queries.removeQueries({ type: 'inactive', predicate });
      const startedAt = performance.now();
      rest = Promise.withResolvers();
      await queries.invalidateQueries({ predicate });
      if (pace === 'live') continue;
      const worked = performance.now() - startedAt;
      setTimeout(rest.resolve, Math.max(LEAST_REST_MS, worked * REST_PER_WORK));
      await rest.promise;
    }
    isRefreshing = false;
  }

  return {
    request() {
      isOutdated = true;
      if (!isRefreshing) void catchUp();
    },
    endRest: () => rest.resolve(),
  };
}

export function createCache(): Cache {
  const queries = new QueryClient({
    defaultOptions: {
      // The backend is local and announces every change, so answers neither age nor need a network.
      queries: { staleTime: Infinity, gcTime: 60_000, retry: false, networkMode: 'always' },
      mutations: { networkMode: 'always' },
    },
  });
  // Apart, so that a slow comparison never holds up a list.
  const live = createRounds(queries, 'live');
  const resting = createRounds(queries, 'resting');

  function follow(): void {
    live.request();
    resting.request();
  }

  return {
    queries,
    follow,
    refresh() {
      resting.endRest();
      follow();
    },
  };
}
