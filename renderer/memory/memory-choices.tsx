import type { Memory } from '../../shared/views.ts';
import { useOperation } from '../client/hooks.ts';
import type { Choice } from '../parts/picker.tsx';
import { useScopeLabel } from '../shell/navigation.tsx';
import { dotted, fileName } from '../text/format.ts';
import { Excerpt } from '../text/memory-text.tsx';
import { headline } from './memory-row.tsx';

/** The best few matches for what is being typed into a picker, else the suggestions or the newest. */
export function useMemoryChoices(
  search: string,
  scopes: string[] | undefined,
  onChoose: (memory: Memory) => void,
  suggestions?: Memory[],
): Choice[] {
  const scopeLabel = useScopeLabel();
  const { data } = useOperation('list', {
    scopes,
    search: search.trim() || undefined,
    isTyping: true,
    limit: 8,
  });
  const offered = search.trim() || !suggestions ? data?.memories : suggestions;
  return (offered ?? []).map((memory) => ({
    id: memory.id,
    label: <Excerpt text={headline(memory)} length={120} />,
    detail: dotted(scopeLabel(memory.scope), memory.file && fileName(memory.file.path)),
    run: () => onChoose(memory),
  }));
}
