import type { Memory } from '../../shared/views.ts';
import { useOperation } from '../client/hooks.ts';
import type { Choice } from '../parts/picker.tsx';
import { useScopeLabel } from '../shell/navigation.tsx';
import { dotted, fileName } from '../text/format.ts';
import { Excerpt } from '../text/memory-text.tsx';
import { headline } from './memory-row.tsx';

/** The best few matches for what is being typed into a picker, or the newest when nothing is. */
export function useMemoryChoices(
  search: string,
  scopes: string[] | undefined,
  onChoose: (memory: Memory) => void,
): Choice[] {
  const scopeLabel = useScopeLabel();
  const { data } = useOperation('list', {
    scopes,
    search: search.trim() || undefined,
    isTyping: true,
    limit: 8,
  });
  return (data?.memories ?? []).map((memory) => ({
    id: memory.id,
    label: <Excerpt text={headline(memory)} length={120} />,
    detail: dotted(scopeLabel(memory.scope), memory.file && fileName(memory.file.path)),
    run: () => onChoose(memory),
  }));
}
