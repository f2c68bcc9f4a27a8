/** The lines of a Codex rollout. Most things are in it twice: as sent to the model, and as an event. */
import { basename } from 'node:path';
import { orNothing } from '../../disk.ts';
import type { SessionFacts } from '../../sessions/records.ts';
import { inSubagent, notice, reply } from '../reading/drafts.ts';
import { findInFile } from '../reading/first-line.ts';
import type { LineFormat, Place } from '../reading/json-lines.ts';
import {
  asCount,
  asName,
  asRecord,
  asText,
  isObject,
  sumOfCounts,
  textOf,
  type Json,
} from '../../json.ts';
import { suspectedCompaction, type Draft } from '../reading/recorder.ts';
import { readCompaction } from './compaction.ts';
import { folderIn, readMessage } from './messages.ts';
import { readAnswers, readCall, readOutput, readScriptedCall } from './tools.ts';

const SILENT_LINES = ['turn_context', 'world_state', 'token_usage_record'];
const SILENT_ITEMS = [
  'reasoning',
  'ghost_snapshot',
  'additional_tools',
  'configuration_update',
  'tool_search_call',
  'tool_search_output',
  'image_generation_call',
  'compaction',
  'compaction_summary',
  'compaction_trigger',
];
const SILENT_EVENTS = [
  'agent_reasoning',
  'task_complete',
  'thread_settings_applied',
  'context_compacted',
];

const SKIPPED = new RegExp(
  String.raw`^\{"timestamp":"[^"]*",(?:"ordinal":\d+,)?"type":"(?:(?:${SILENT_LINES.join('|')})"|` +
    String.raw`(?:response_item|event_msg)","payload":\{"type":"(?:(?:${[...SILENT_ITEMS, ...SILENT_EVENTS].join('|')})"|` +
    // The end of a call that the model made directly repeats that call's output.
    String.raw`(?:exec_command|patch_apply)_end","call_id":"call_))`,
);

interface State {
  session?: Pick<SessionFacts, 'nativeId' | 'parent' | 'forkOf' | 'contextWindow'>;
  isSubagent?: boolean;
  folder?: string;
  /** Usage is reported after the response that it is about, so it goes on the next one. */
  tokens?: number;
  hasUnnamedPrompts?: boolean;
  /** Replies are then taken from the events, where a compaction's summary does not pose as one. */
  hasEvents?: boolean;
  /** The call of the script that is running. */
  script?: string;
  /** An open `request_user_input`, whose questions are read again when the answers come. */
  asked?: { callId: string; offset: number };
}

interface Reading extends Place<State> {
  questionAt(offset: number): Json;
}

export function codexFormat(path: string): LineFormat<State> {
  const name = basename(path).replace(/\.jsonl(\.zst)?$/, '');
  const owner = (state: State): SessionFacts =>
    (state.session ??= { nativeId: /[\da-f-]{36}$/.exec(name)?.[0] ?? name });
  // A compressed file cannot be read again at an offset, but it is always read in one go.
  let lastQuestion: Json | undefined;
  const questionAt = (offset: number): Json =>
    lastQuestion ?? orNothing(() => findInFile(path, payloadOf, offset)) ?? {};

  function read(line: Json, place: Place<State>): boolean {
    const { state, recorder, offset, time } = place;
    const payload = payloadOf(line);
    if (
      line.type === 'session_meta' ||
      (offset === 0 && line.type === undefined && asName(line.id))
    ) {
      // A fork that copies its history also copies the other session's first line.
      if (!state.session) readMeta(payload, state);
      recorder.learn(owner(state));
      return true;
    }
    if (payload.type === 'thread_name_updated') {
      recorder.learn({ ...owner(state), title: asName(payload.thread_name) });
    }
    if (payload.name === 'request_user_input') lastQuestion = payload;

    const understood = draftsOf(line, payload, { ...place, questionAt });
    const drafts =
      understood ?? suspectedCompaction(`${asText(line.type)} ${asText(payload.type)}`);
    if (drafts.length > 0) {
      const facts = owner(state);
      const ownId = asRecord(payload.item).id ?? payload.id ?? payload.window_id;
      const id = asName(ownId) ?? `${facts.nativeId}:${offset}`;
      const isResponse = drafts[0]?.kind === 'reply' || drafts[0]?.kind === 'call';
      const tokens = isResponse ? state.tokens : undefined;
      recorder.add(facts, { id, time, tokens }, state.isSubagent ? inSubagent(drafts) : drafts);
    }
    return understood !== undefined;
  }

  return { start: () => ({}), skipped: SKIPPED, owner, read };
}

/** The first builds wrote the model's items bare, with no line around them. */
export function payloadOf(line: Json): Json {
  return isObject(line.payload) ? line.payload : line;
}

function readMeta(meta: Json, state: State): void {
  const nativeId = asName(meta.id);
  const { subagent } = asRecord(meta.source);
  const spawn = asRecord(asRecord(subagent).thread_spawn);
  const parent = asName(meta.parent_thread_id) ?? asName(spawn.parent_thread_id);
  const base = meta.history_base;
  const forkOf = isObject(base)
    ? (asName(meta.forked_from_id) ?? asName(base.thread_id))
    : undefined;
  if (nativeId) state.session = { nativeId, parent, forkOf };
  state.isSubagent = parent !== undefined || Boolean(subagent);
  state.folder = asName(meta.cwd);
}

function draftsOf(line: Json, payload: Json, reading: Reading): Draft[] | undefined {
  if (SILENT_LINES.includes(asText(line.type)) || line.record_type === 'state') return [];
  if (line.type === 'response_item' || payload === line) return readItem(payload, reading);
  if (line.type === 'event_msg') return readEvent(payload, reading.state);
  if (line.type !== 'compacted') return undefined;
  const drafts = readCompaction(payload, reading.state);
  reading.state.tokens = undefined;
  return drafts;
}

function readItem(item: Json, reading: Reading): Draft[] | undefined {
  const { state, offset } = reading;
  const callId = asText(item.call_id);
  switch (item.type) {
    case 'message':
      return readMessageItem(item, state);
    case 'agent_message':
      return notice('Teammate message', textOf(item.content));
    case 'function_call':
    case 'custom_tool_call':
    case 'local_shell_call':
    case 'web_search_call':
      if (item.name === 'request_user_input') state.asked = { callId, offset };
      if (item.name !== 'exec') return readCall(item, state.folder);
      state.script = callId;
      return [];
    case 'function_call_output':
    case 'custom_tool_call_output':
      if (callId === state.script) {
        state.script = undefined;
        return [];
      }
      if (callId !== state.asked?.callId) return readOutput(item);
      return [...readOutput(item), ...readAnswers(item, reading.questionAt(state.asked.offset))];
    default:
      return SILENT_ITEMS.includes(asText(item.type)) ? [] : undefined;
  }
}

function readMessageItem(item: Json, state: State): Draft[] | undefined {
  if (typeof item.content !== 'string' && !Array.isArray(item.content)) return undefined;
  if (item.role === 'assistant') return state.hasEvents ? [] : reply(textOf(item.content));
  state.folder = folderIn(item) ?? state.folder;
  const drafts = readMessage(item, state.folder);
  if (drafts[0]?.kind === 'prompt' && !asName(item.id)) state.hasUnnamedPrompts = true;
  return drafts;
}

/** Events only drive Codex's own screen and are of many kinds, so a new kind is no cause for alarm. */
function readEvent(event: Json, state: State): Draft[] | undefined {
  const item = event.type === 'item_completed' ? asRecord(event.item) : event;
  switch (item.type) {
    case 'user_message':
    case 'UserMessage':
      state.hasEvents = true;
      return [];
    case 'agent_message':
    case 'AgentMessage':
    case 'Plan':
      state.hasEvents = true;
      return reply(textOf(item.message ?? item.content ?? item.text));
    case 'task_started':
    case 'token_count':
      readUsage(asRecord(item.info ?? item), state);
      return [];
    case 'thread_rolled_back':
      return [{ kind: 'withdrawal', turns: asCount(item.num_turns) ?? 1 }];
    case 'error':
      return notice('API error', asText(item.message));
    case 'context_compacted':
    case 'ContextCompaction':
      return [];
    default: {
      const callId = asName(item.call_id) ?? asText(item.id);
      const isScripted =
        state.script === undefined ? callId.startsWith('exec-') : !callId.startsWith('call_');
      if (typeof item.type !== 'string' || suspectedCompaction(item.type).length > 0)
        return undefined;
      return isScripted ? readScriptedCall(item, callId) : [];
    }
  }
}

function readUsage({ last_token_usage, model_context_window }: Json, state: State): void {
  // Codex counts cached tokens as part of the input.
  state.tokens = sumOfCounts(asRecord(last_token_usage).input_tokens) ?? state.tokens;
  if (state.session) {
    state.session.contextWindow = asCount(model_context_window) ?? state.session.contextWindow;
  }
}
