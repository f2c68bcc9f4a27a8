import {
  useInfiniteQuery,
  type InfiniteData,
  type UseInfiniteQueryResult,
} from '@tanstack/react-query';
import type { Input } from '../../shared/api.ts';
import type { ConversationPage } from '../../shared/session-views.ts';
import { useClient } from '../client/hooks.ts';

const PAGE_SIZE = 100;
/** Every page held is drawn, and fetched again at each change, so those far behind are let go. */
const MOST_PAGES = 5;

type Position = Omit<Input<'conversation'>, 'session'>;

/** The page around a record, or the last one, which grows in both directions. */
export function useConversation(
  session: string,
  around: string | undefined,
): UseInfiniteQueryResult<InfiniteData<ConversationPage>> {
  const { call } = useClient();
  const start: Position = { around, limit: PAGE_SIZE };
  return useInfiniteQuery({
    queryKey: ['conversation', session, around],
    queryFn: ({ pageParam }) => call('conversation', { session, ...pageParam }),
    initialPageParam: start,
    maxPages: MOST_PAGES,
    getPreviousPageParam: ({ offset }): Position | null => {
      const limit = Math.min(offset, PAGE_SIZE);
      return limit > 0 ? { offset: offset - limit, limit } : null;
    },
    getNextPageParam: ({ offset, entries, total }): Position | null => {
      const end = offset + entries.length;
      return end < total && entries.length > 0 ? { offset: end, limit: PAGE_SIZE } : null;
    },
  });
}
