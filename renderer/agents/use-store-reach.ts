import { listOf } from '../../shared/text.ts';
import { useOperation } from '../client/hooks.ts';

/** Says who gets a memory that is in no file. Undefined until that is known. */
export function useStoreReach(): string | undefined {
  const agents = useOperation('agents', {}).data;
  if (!agents) return undefined;
  // Other MCP clients have no hooks, and get a memory only if they ask for it.
  const names = agents
    .filter(({ canConnect, isConnected }) => canConnect && isConnected)
    .map(({ name }) => name);
  return names.length > 0
    ? `${listOf(names)} will get it from Memoscope.`
    : 'No file changes, so an agent will not get it until you connect one.';
}
