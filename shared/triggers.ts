/** What brought a compaction about, in plain words. */
import type { Compaction, Trigger } from './session-views.ts';

const WORDS: Record<Trigger, string> = {
  manual: 'manual',
  auto: 'automatic',
  summary: 'summarised',
  window: 'window slid',
  cleared: 'output cleared',
  budget: 'budget trim',
};

export function triggerWords(trigger: Trigger | null): string | null {
  return trigger && WORDS[trigger];
}

/** It takes a part of the history out and writes no summary, and may do so with every turn. */
export function isTrim({ trigger }: Pick<Compaction, 'trigger'>): boolean {
  return trigger === 'window' || trigger === 'cleared' || trigger === 'budget';
}
