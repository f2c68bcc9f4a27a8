import type { HookCall } from '../dialect.ts';
import { prompt, reply, result } from '../reading/drafts.ts';
import { takeInjections } from '../reading/elements.ts';
import { fileTranscript } from '../reading/file-transcript.ts';
import type { Draft } from '../reading/recorder.ts';
import type { Transcript } from '../transcript.ts';
import { cursorFormat, readCall } from './format.ts';

export function recordsOf({ moment, content, callId = '' }: HookCall): Draft[] {
  const { tool = '', input, output = '' } = content;
  if (moment === 'prompt') return prompt(takeInjections(content.prompt ?? '').rest.trim());
  // Its summary cannot be read, so the receipt says only that it happened.
  if (moment === 'compacting') return [{ kind: 'compaction', carried: [] }];
  if (moment !== 'tool') return reply(content.reply ?? '');
  const name = tool.replace(/^MCP:/, 'mcp__');
  return [...readCall({ name, input }, callId), result(callId, output, false)];
}

export function transcriptsOf({ transcripts, folder }: HookCall): Transcript[] {
  return transcripts.flatMap((path) => fileTranscript(path, cursorFormat, () => folder));
}
