import type { HookCall } from '../dialect.ts';
import { callWithArguments, plainCall, reply, result } from '../reading/drafts.ts';
import { asText } from '../../json.ts';
import { patchEdits } from '../reading/patch.ts';
import type { Draft } from '../reading/recorder.ts';
import type { Transcript } from '../transcript.ts';
import { readMessage } from './messages.ts';
import { rolloutAt } from './transcripts.ts';

export function recordsOf(call: HookCall): Draft[] {
  const { moment, content, callId = '', transcripts } = call;
  if (moment === 'prompt') return readMessage({ role: 'user', content: content.prompt ?? '' });
  if (moment === 'tool') return [...callsOf(call), result(callId, content.output ?? '', false)];
  if (moment === 'compacted' && transcripts.length === 0)
    return [{ kind: 'compaction', carried: [], keepsPrompts: true }];
  return reply(content.reply ?? '');
}

function callsOf({ content: { tool = '', input = {} }, callId = '', folder }: HookCall): Draft[] {
  const name = { tool, callId };
  if (tool === 'Bash') return [plainCall(name, 'shell', asText(input.command))];
  if (tool === 'apply_patch') return patchEdits(name, asText(input.command), folder);
  return [callWithArguments(name, tool.startsWith('mcp__') ? 'mcp' : 'other', input)];
}

export function transcriptsOf({ transcripts }: HookCall): Transcript[] {
  return transcripts.flatMap(rolloutAt);
}
