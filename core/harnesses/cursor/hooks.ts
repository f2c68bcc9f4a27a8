import type { HookCall, HookDialect, Moment } from '../dialect.ts';
import { asList, asName, asText, isObject, parseJson, type Json } from '../../json.ts';
import { existingFiles, outputOf } from '../reading/payload.ts';

const MOMENTS = new Map<string, Moment>([
  ['sessionStart', 'start'],
  ['beforeSubmitPrompt', 'prompt'],
  ['postToolUse', 'tool'],
  ['afterShellExecution', 'tool'],
  ['afterFileEdit', 'tool'],
  ['afterAgentResponse', 'other'],
  ['preCompact', 'compacting'],
  ['stop', 'stop'],
  ['sessionEnd', 'stop'],
]);

export const cursorHooks: HookDialect = {
  // It also runs the hooks in Claude Code's settings.
  recognises: (payload) => payload.cursor_version !== undefined,
  understand(payload) {
    const event = asText(payload.hook_event_name);
    const moment = MOMENTS.get(event);
    const session = asName(payload.conversation_id) ?? asName(payload.session_id);
    if (!moment) return undefined;
    if (session === undefined) throw new Error('The payload has no conversation_id.');
    // On Windows a root is given as `/c:/…`, and `cwd` can be empty.
    const root = asName(asList(payload.workspace_roots)[0])?.replace(/^\/(?=[a-z]:)/i, '');
    return {
      event,
      moment,
      session,
      folder: root ?? asName(payload.cwd),
      transcripts: existingFiles(payload.transcript_path),
      turn: asName(payload.generation_id),
      callId: asName(payload.tool_use_id),
      content: contentOf(event, payload),
    };
  },
  answer({ event }, text) {
    if (event === 'beforeSubmitPrompt')
      return JSON.stringify({ continue: true, additional_context: text });
    return event === 'sessionStart' || event === 'postToolUse'
      ? JSON.stringify({ additional_context: text })
      : undefined;
  },
  rereadsFiles: false,
  isSilentAfterCompaction: true,
  sightings: () => import('./sightings.ts'),
};

function contentOf(event: string, payload: Json): HookCall['content'] {
  const { command, output, file_path: path, edits, tool_name, tool_input, tool_output } = payload;
  if (event === 'afterShellExecution')
    return { tool: 'Shell', input: { command }, output: asText(output) };
  if (event === 'afterFileEdit') {
    const all = (field: string): string =>
      asList(edits)
        .map((edit) => (isObject(edit) ? asText(edit[field]) : ''))
        .join('\n');
    return {
      tool: 'StrReplace',
      input: { path, old_string: all('old_string'), new_string: all('new_string') },
    };
  }
  if (event !== 'postToolUse')
    return { prompt: asName(payload.prompt), reply: asName(payload.text) };
  const printed = outputOf(parseJson(asText(tool_output))) || asText(tool_output);
  return {
    tool: asText(tool_name),
    input: isObject(tool_input) ? tool_input : {},
    output: printed,
  };
}
