import type { MemoryFile } from '../../shared/views.ts';
import { useOperation } from '../client/hooks.ts';
import { folderOf, type StartingPlace } from './folders.ts';

export interface Cut {
  harnessName: string;
  line: number;
  cause: string;
}

/** Where harnesses stop reading a file. A cap can be shared among files, so it depends on the place. */
export function useCuts(file: MemoryFile, place: StartingPlace | undefined): Cut[] {
  const ownPlace = { scope: file.scope.id, folder: folderOf(file.path) };
  const loadouts = useOperation('loadouts', place ?? ownPlace).data ?? [];
  return loadouts.flatMap(({ harnessName, files }) =>
    files.flatMap(({ fileId, cut }) => (cut && fileId === file.id ? { harnessName, ...cut } : [])),
  );
}
