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

/** Where a conversation opens: at a record, at its start, or else at its end. */
export interface Landing {
  /** Tells one jump from the next to the same place, which must not get the pages scrolled to since. */
  serial: number;
  record?: string;
  words?: string;
  isAtStart?: boolean;
}

/** The page that the person lands on, which grows in both directions. */
export function useConversation(
  session: string,
  { serial, record, isAtStart }: Landing,
): UseInfiniteQueryResult<InfiniteData<ConversationPage>> {
  const { call } = useClient();
  const start: Position = { around: record, offset: isAtStart ? 0 : undefined, limit: PAGE_SIZE };
  return useInfiniteQuery({
    queryKey: ['conversation', session, start, serial],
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
