/** Claude Code's hook payloads, whose shape Codex and the OpenCode plugin share. */
import { existsSync } from 'node:fs';
import type { HookCall, Moment } from '../dialect.ts';
import { asName, asText, isObject, textOf, type Json } from '../../json.ts';

const MOMENTS = new Map<string, Moment>([
  ['SessionStart', 'start'],
  ['UserPromptSubmit', 'prompt'],
  ['PostToolUse', 'tool'],
  ['PostToolUseFailure', 'tool'],
  ['PreCompact', 'compacting'],
  ['PostCompact', 'other'],
  ['Stop', 'stop'],
  ['SubagentStop', 'stop'],
  ['SessionEnd', 'stop'],
]);

export function understandPayload(payload: Json): HookCall | undefined {
  const event = asText(payload.hook_event_name);
  const [moment, main, agent] = [
    MOMENTS.get(event),
    asName(payload.session_id),
    asName(payload.agent_id),
  ];
  // The summarizer stops as a subagent without a type.
  if (!moment || (event === 'SubagentStop' && !asName(payload.agent_type))) return undefined;
  if (main === undefined) throw new Error('The payload has no session_id.');
  return {
    event,
    moment: moment === 'start' && payload.source === 'compact' ? 'compacted' : moment,
    session: agent ?? main,
    parent: agent === undefined ? asName(payload.parent_session_id) : main,
    isFork: payload.source === 'fork' || undefined,
    folder: asName(payload.cwd),
    transcripts: existingFiles(payload.transcript_path, payload.agent_transcript_path),
    turn: asName(payload.prompt_id) ?? asName(payload.turn_id),
    callId: asName(payload.tool_use_id),
    content: {
      prompt: asName(payload.prompt),
      reply: asName(payload.last_assistant_message),
      summary: asName(payload.compact_summary),
      tool: asName(payload.tool_name),
      input: isObject(payload.tool_input) ? payload.tool_input : undefined,
      output: asName(payload.error) ?? outputOf(payload.tool_response),
      isError: payload.error !== undefined,
    },
  };
}

export function existingFiles(...paths: unknown[]): string[] {
  return paths.map(asText).filter((path) => path.endsWith('.jsonl') && existsSync(path));
}

/** What the tool printed or returned. An edit's response, which has the whole file, gives nothing. */
export function outputOf(response: unknown): string {
  if (!isObject(response)) return textOf(response);
  const { stdout, stderr, output, content, file } = response;
  const parts = [
    stdout,
    stderr,
    output,
    Array.isArray(content) && textOf(content),
    isObject(file) && file.content,
  ];
  return parts.map(asText).filter(Boolean).join('\n');
}

/** Only a start and a prompt take context in this form. */
export function additionalContext({ event, moment }: HookCall, text: string): string | undefined {
  if (moment !== 'start' && moment !== 'compacted' && moment !== 'prompt') return undefined;
  return JSON.stringify({ hookSpecificOutput: { hookEventName: event, additionalContext: text } });
}
