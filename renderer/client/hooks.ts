import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useSyncExternalStore } from 'react';
import type { Input, OperationName, Outputs } from '../../shared/api.ts';
import { requiredContext } from '../parts/required-context.ts';
import type { Pace } from './cache.ts';
import type { BackendState, Client } from './client.ts';

export const [ClientContext, useClient] = requiredContext<Client>('client');

export function operationQuery<Name extends OperationName>(
  client: Client,
  name: Name,
  input: Input<Name>,
): { queryKey: unknown[]; queryFn: (context: { signal: AbortSignal }) => Promise<Outputs[Name]> } {
  return {
    queryKey: [name, input],
    queryFn: ({ signal }) => client.takeTurn(name, signal, () => client.call(name, input)),
  };
}

/**
 * An operation's answer, kept current. While a new input loads the old answer stays, so that nothing
 * flickers; `isPlaceholderData` says so, and no verdict may be given on it.
 */
export function useOperation<Name extends OperationName>(
  name: Name,
  input: Input<Name>,
): UseQueryResult<Outputs[Name]> {
  const query = operationQuery(useClient(), name, input);
  return useQuery<Outputs[Name]>({ ...query, placeholderData: keepPreviousData });
}

/** The same for an answer that takes real work. Nothing is asked while `input` is null. */
export function useCostlyOperation<Name extends OperationName>(
  name: Name,
  input: Input<Name> | null,
  pace: Exclude<Pace, 'live'>,
): UseQueryResult<Outputs[Name]> {
  const query = operationQuery(useClient(), name, input as Input<Name>);
  return useQuery<Outputs[Name]>({
    ...query,
    meta: { pace },
    enabled: input !== null,
    placeholderData: input === null ? undefined : keepPreviousData,
    // Nothing would tell such an answer that it is out of date by the next time it is asked for.
    ...(pace === 'once' && { gcTime: 0 }),
  });
}

/** Fetches what the person is likely to open next. */
export function usePrefetch(
  name: 'show' | 'inboxChanges' | 'statement',
  id: string | undefined,
): void {
  const client = useClient();
  useEffect(() => {
    if (id) void client.queries.prefetchQuery(operationQuery(client, name, { id }));
  }, [client, name, id]);
}

export function useBackendState(): BackendState {
  const { subscribe, state } = useClient();
  return useSyncExternalStore(subscribe, state);
}
