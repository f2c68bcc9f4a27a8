import { useQueries, type UseQueryResult } from '@tanstack/react-query';
import { useCallback, useState } from 'react';
import type { Input, Outputs } from '../../shared/api.ts';
import { operationQuery, useClient, useOperation } from '../client/hooks.ts';
import type { Identified, Rows } from './rows.ts';

/** About three screens: small enough to fetch at every keystroke. */
const PAGE_SIZE = 40;

type PagedName = 'list' | 'inbox' | 'sessions' | 'receipt' | 'findings' | 'knowledge';

/** Holds the first page, which gives the total, and the pages on screen. The rest is let go. */
export function usePagedRows<Name extends PagedName, Row extends Identified>(
  name: Name,
  input: Input<Name>,
  rowsIn: (page: Outputs[Name]) => Row[],
): { rows: Rows<Row>; firstPage: UseQueryResult<Outputs[Name]> } {
  const client = useClient();
  const inputFor = (page: number): Input<Name> => ({
    ...input,
    offset: page * PAGE_SIZE,
    limit: PAGE_SIZE,
  });
  const firstPage = useOperation(name, inputFor(0));

  // The old rows stay on screen until the new ones arrive, and so must the key that names them.
  const wantedKey = JSON.stringify(input);
  const [shown, setShown] = useState({ key: wantedKey, top: 0, bottom: 0 });
  if (shown.key !== wantedKey && !firstPage.isPlaceholderData) {
    setShown({ key: wantedKey, top: 0, bottom: 0 });
  }

  const numbers = Array.from(
    { length: shown.bottom - shown.top + 1 },
    (_, step) => shown.top + step,
  ).filter((page) => page > 0 && shown.key === wantedKey);
  const laterPages = useQueries({
    queries: numbers.map((page) => operationQuery(client, name, inputFor(page))),
  });

  const loaded = new Map<number, Row>();
  for (const [position, page] of [0, ...numbers].entries()) {
    const data = (position === 0 ? firstPage : laterPages[position - 1])?.data as
      Outputs[Name] | undefined;
    if (data) rowsIn(data).forEach((row, index) => loaded.set(page * PAGE_SIZE + index, row));
  }

  const onVisible = useCallback((first: number, last: number) => {
    const top = Math.floor(first / PAGE_SIZE);
    const bottom = Math.floor(last / PAGE_SIZE);
    setShown((old) => (old.top === top && old.bottom === bottom ? old : { ...old, top, bottom }));
  }, []);

  const rows: Rows<Row> = {
    key: shown.key,
    count: firstPage.data?.total ?? 0,
    at: (index) => loaded.get(index),
    indexOf: (id) => [...loaded].find(([, row]) => row.id === id)?.[0] ?? -1,
    slice: async (start, end) =>
      rowsIn(await client.call(name, { ...input, offset: start, limit: end - start })),
    onVisible,
  };
  return { rows, firstPage };
}
