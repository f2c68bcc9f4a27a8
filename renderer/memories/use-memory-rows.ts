import type { Input } from '../../shared/api.ts';
import type { Memory } from '../../shared/views.ts';
import { useCostlyOperation } from '../client/hooks.ts';
import { usePagedRows } from '../list/use-paged-rows.ts';
import { useSettled } from '../parts/use-settled.ts';

type Listing = ReturnType<typeof usePagedRows<'list', Memory>> & { hasMore: boolean };

/** A common word's matches are counted only once the person pauses, so that typing never waits for it. */
export function useMemoryRows(input: Input<'list'>): Listing {
  const { rows, firstPage } = usePagedRows(
    'list',
    { ...input, isCounted: false },
    (page) => page.memories,
  );
  const isCut = firstPage.data?.hasMore === true;
  const search = input.search ?? '';
  const isPaused = useSettled(search) === search && !firstPage.isPlaceholderData;
  const counted = useCostlyOperation('count', isCut && isPaused ? input : null, 'resting');
  const total = isCut && !counted.isPlaceholderData ? counted.data : undefined;
  return {
    rows: { ...rows, count: total ?? rows.count },
    firstPage,
    hasMore: isCut && total === undefined,
  };
}
