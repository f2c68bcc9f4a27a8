/** A `compacted` line, whose `replacement_history` is exactly what the model is sent next. */
import type { Compaction } from '../../sessions/records.ts';
import { asList, asName, asRecord, asText, textOf, type Json } from '../../json.ts';
import type { Draft } from '../reading/recorder.ts';
import { readMessage, SUMMARY_PREAMBLE } from './messages.ts';

const TRUNCATION = /…\d+ (tokens|chars) truncated…/;

interface Context {
  folder?: string;
  tokens?: number;
  /** A build that wrote no ids began the session, so an id in the history may name no record. */
  hasUnnamedPrompts?: boolean;
}

export function readCompaction(payload: Json, context: Context): Draft[] {
  const history = asList(payload.replacement_history).map(asRecord);
  const text = summaryOf(payload, history);
  const isEncrypted = history.some(
    (item) => asName(item.encrypted_content) && item.type !== 'reasoning',
  );
  const carried: string[] = [];
  const carriedTexts: string[] = [];
  const loads: Draft[] = [];

  for (const item of history) {
    const drafts =
      item.type === 'message' && item.role !== 'assistant' ? readMessage(item, context.folder) : [];
    loads.push(...drafts.filter(({ kind }) => kind === 'load'));
    const words =
      item.role === 'assistant'
        ? textOf(item.content)
        : drafts.find((draft) => draft.kind === 'prompt')?.text;
    if (!words) continue;
    const id = TRUNCATION.test(words) ? undefined : asName(item.id);
    if (id) carried.push(id);
    if (!id || context.hasUnnamedPrompts) carriedTexts.push(words);
  }

  const missing: Compaction['summary'] = isEncrypted ? 'encrypted' : 'none';
  const isListed = Array.isArray(payload.replacement_history);
  const compaction: Draft = {
    kind: 'compaction',
    tokensBefore: context.tokens,
    // With neither a list nor a summary the format is not understood, and nothing is claimed.
    summary: text === '' && isListed ? missing : undefined,
    carried,
    carriedTexts: carriedTexts.length > 0 ? carriedTexts : undefined,
    // Codex rebuilds such a history from the user's messages and the summary.
    keepsPrompts: isListed ? undefined : true,
  };
  return [compaction, ...(text === '' ? [] : [{ kind: 'summary' as const, text }]), ...loads];
}

function summaryOf({ message }: Json, history: Json[]): string {
  const last = textOf(history.at(-1)?.content);
  const wrapped = asText(message) || (SUMMARY_PREAMBLE.test(last) ? last : '');
  return wrapped.replace(SUMMARY_PREAMBLE, '').trim();
}
