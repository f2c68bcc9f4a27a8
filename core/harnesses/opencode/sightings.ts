import type { Environment } from '../../environment.ts';
import type { HookCall } from '../dialect.ts';
import type { Draft } from '../reading/recorder.ts';
import type { Transcript } from '../transcript.ts';
import { readPart } from './parts.ts';
import { listTranscripts } from './transcripts.ts';

export function recordsOf({ moment, content, callId, folder = '' }: HookCall): Draft[] {
  const { prompt, tool, input, output } = content;
  if (moment === 'prompt') return readPart({ type: 'text', text: prompt }, 'user', folder) ?? [];
  if (moment !== 'tool') return [];
  const state = { status: 'completed', input, output };
  return readPart({ type: 'tool', tool, callID: callId, state }, 'assistant', folder) ?? [];
}

export function transcriptsOf({ session }: HookCall, environment: Environment): Transcript[] {
  return listTranscripts(environment).transcripts.filter(({ key }) => key.endsWith(`#${session}`));
}
