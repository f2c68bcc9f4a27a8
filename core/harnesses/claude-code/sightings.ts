import type { HookCall } from '../dialect.ts';
import { reply, result } from '../reading/drafts.ts';
import type { Draft } from '../reading/recorder.ts';
import type { Transcript } from '../transcript.ts';
import { readSpeech, unwrapSummary } from './speech.ts';
import { readCall } from './tools.ts';
import { transcriptAt } from './transcripts.ts';

export function recordsOf({ moment, content, callId = '', transcripts }: HookCall): Draft[] {
  const { prompt, tool, input, output = '', isError = false, summary } = content;
  if (moment === 'prompt') return readSpeech(prompt, {});
  if (moment === 'tool')
    return [...readCall({ name: tool, id: callId, input }), result(callId, output, isError)];
  if (moment === 'stop') return reply(content.reply ?? '');
  // Only a transcript says what was carried over, so it alone tells of a compaction where there is one.
  if (transcripts.length > 0) return [];
  if (moment === 'compacted') return [{ kind: 'compaction', carried: [] }];
  return summary === undefined ? [] : [{ kind: 'summary', text: unwrapSummary(summary) }];
}

export function transcriptsOf({ transcripts }: HookCall): Transcript[] {
  return transcripts.flatMap(transcriptAt);
}
