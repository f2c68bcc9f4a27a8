import { QueryObserver } from '@tanstack/react-query';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createCache, type Pace } from './cache.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A cache with one answer of each pace on screen, and how often each was fetched again. */
async function watched() {
  const cache = createCache();
  const refetches: Record<Pace, number> = { live: -1, resting: -1, once: -1 };
  for (const pace of ['live', 'resting', 'once'] as const) {
    const queryFn = () => Promise.resolve({ count: ++refetches[pace] });
    new QueryObserver(cache.queries, { queryKey: [pace], queryFn, meta: { pace } }).subscribe(
      () => undefined,
    );
  }
  await vi.advanceTimersByTimeAsync(0);
  return { cache, refetches };
}

test('a burst of changes costs a costly answer two fetches, and the last change is not lost', async () => {
  const { cache, refetches } = await watched();
  for (let count = 0; count < 10; count++) {
    cache.follow();
    await vi.advanceTimersByTimeAsync(100);
  }
  expect(refetches).toEqual({ live: 10, resting: 1, once: 0 });
  await vi.advanceTimersByTimeAsync(10_000);
  expect(refetches).toEqual({ live: 10, resting: 2, once: 0 });
});

test('what the person did shows without a rest', async () => {
  const { cache, refetches } = await watched();
  cache.follow();
  await vi.advanceTimersByTimeAsync(0);
  cache.refresh();
  await vi.advanceTimersByTimeAsync(0);
  expect(refetches).toEqual({ live: 2, resting: 2, once: 0 });
});
