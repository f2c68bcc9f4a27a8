import type { Input } from '../../shared/api.ts';
import type { ShareOptions } from '../../shared/health-views.ts';
import { PERSONAL } from '../../shared/model.ts';
import { listOf } from '../../shared/text.ts';
import { scopeName } from '../shell/navigation.tsx';
import { dotted, shortPath } from '../text/format.ts';

export interface Destination {
  key: string;
  label: string;
  detail: string;
  harnesses: string[];
  isPrivate: boolean;
  note: string | null;
  input: Input<'share'>;
}

export function destinationsOf(id: string, { files, scopes }: ShareOptions): Destination[] {
  return [
    ...files.map(({ harnesses, path, isNew, isPrivate, note }) => ({
      key: path,
      label: listOf(harnesses.map(({ name }) => name)),
      detail: dotted(shortPath(path), isNew && 'new file'),
      harnesses: harnesses.map((harness) => harness.id),
      isPrivate,
      note,
      input: { id, harness: harnesses[0]?.id },
    })),
    ...scopes.map((scope) => ({
      key: scope.id,
      label: `Move to ${scopeName(scope)}`,
      detail: scope.id === PERSONAL ? 'For all your projects' : 'For that project alone',
      harnesses: [],
      isPrivate: scope.id === PERSONAL,
      note: null,
      input: { id, scope: scope.id },
    })),
  ];
}
