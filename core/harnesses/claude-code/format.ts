/** The lines of a Claude Code transcript. */
import { hash } from 'node:crypto';
import { inSubagent, notice, prompt, reply } from '../reading/drafts.ts';
import type { LineFormat, Place } from '../reading/json-lines.ts';
import {
  asCount,
  asList,
  asName,
  asRecord,
  asText,
  asTexts,
  isObject,
  sumOfCounts,
  textOf,
  type Json,
} from '../../json.ts';
import { suspectedCompaction, type Draft } from '../reading/recorder.ts';
import { readAttachment } from './attachments.ts';
import { sessionFinder, type SessionFinder, type SessionState } from './sessions.ts';
import { queuedWords, readSpeech, unwrapSummary } from './speech.ts';
import { ASKING_TOOLS, readCall, readResult } from './tools.ts';

const BOOKKEEPING = [
  'progress',
  'api-request',
  'api-request-blob',
  'api-request-shape',
  'api-request-route',
  'file-history-snapshot',
  'file-history-delta',
  'attribution-snapshot',
  'last-prompt',
  'mode',
  'permission-mode',
  'cost-state',
  'tools-used',
  'call-started',
  'declined-call',
  'atis-latch',
  'pr-link',
  'tag',
  'agent-name',
  'agent-color',
  'agent-setting',
  'worktree-state',
  'task-summary',
  'content-replacement',
  'speculation-accept',
  'bridge-session',
  'saved_hook_context',
];

const SYSTEM_BOOKKEEPING = new Set([
  '',
  'stop_hook_summary',
  'turn_duration',
  'informational',
  'api_error',
  'api_metrics',
  'away_summary',
  'bridge_status',
  'memory_saved',
  'agents_killed',
  'permission_retry',
  'scheduled_task_fire',
  'file_snapshot',
]);

/** Only plain fields may come before the type, so that it cannot be that of something nested. */
const SKIPPED = new RegExp(
  String.raw`^\{(?:"\w+":(?:"[^"]*"|\w+),)*?"type":"(?:${BOOKKEEPING.join('|')})"`,
);

const REMEMBERED_LINES = 8;

interface State extends SessionState {
  /** The latest calls of `ASKING_TOOLS`. */
  asked: string[];
  /** A compaction can name a line of thinking, which makes no record: those, with the next that does. */
  thoughts: [uuid: string, next?: string][];
  lastUuid?: string;
  isNamedByPerson?: boolean;
}

export function claudeFormat(path: string): LineFormat<State> {
  const sessions = sessionFinder(path);
  return {
    start: () => ({ asked: [], thoughts: [] }),
    skipped: SKIPPED,
    owner: (state) => sessions.owner(state),
    read: (line, place) => readLine(line, place, sessions),
  };
}

function readLine(line: Json, place: Place<State>, sessions: SessionFinder): boolean {
  const { state, recorder, time } = place;
  const type = asText(line.type);
  if (BOOKKEEPING.includes(type)) return true;
  if (type === 'ai-title' || type === 'custom-title' || type === 'summary') {
    const title = titleOf(line, state);
    if (title) recorder.learn({ ...sessions.of(line, state), title });
    return true;
  }

  const understood = draftsOf(line, state);
  const drafts = understood ?? suspectedCompaction(`${type} ${asText(line.subtype)}`);
  if (drafts.length === 0 && asName(line.sessionId) === undefined) return understood !== undefined;
  const facts = sessions.of(line, state);
  const id =
    asName(line.uuid) ??
    (type === 'queue-operation' ? queueId(line) : `${facts.nativeId}:${place.offset}`);
  remember(line, id, drafts.length > 0, state);
  const origin = { id, time, tokens: tokensOf(line) };
  recorder.add(facts, origin, line.isSidechain === true ? inSubagent(drafts) : drafts);
  return understood !== undefined;
}

function draftsOf(line: Json, state: State): Draft[] | undefined {
  const { content } = asRecord(line.message);
  const hasContent = typeof content === 'string' || Array.isArray(content);
  switch (line.type) {
    case 'user':
      return hasContent ? readUser(line, content, state) : undefined;
    case 'assistant':
      return hasContent ? readAssistant(line, content, state) : undefined;
    case 'attachment':
      return isObject(line.attachment) ? readAttachment(line.attachment) : undefined;
    case 'system':
      return readSystem(line, state);
    case 'queue-operation':
      return readQueue(line);
    default:
      return undefined;
  }
}

function readUser(line: Json, content: unknown, state: State): Draft[] {
  if (line.isCompactSummary === true) {
    const text = unwrapSummary(textOf(content));
    return text === '' ? [] : [{ kind: 'summary', text }];
  }
  const results = asList(content)
    .map(asRecord)
    .filter(({ type }) => type === 'tool_result')
    .flatMap((block) => {
      const wasAsked = state.asked.includes(asText(block.tool_use_id));
      return readResult(block, asRecord(line.toolUseResult), wasAsked);
    });
  if (results.length === 0) return readSpeech(content, line, asName(line.parentUuid));
  // Text beside a result is what the person typed while approving the call. It starts no branch.
  return textOf(content) === '' ? results : [...results, ...readSpeech(content, line)];
}

function readAssistant(line: Json, content: unknown, state: State): Draft[] {
  if (line.isApiErrorMessage === true) return notice('API error', textOf(content));
  if (asRecord(line.message).model === '<synthetic>') return [];
  if (typeof content === 'string') return reply(content);
  return asList(content)
    .map(asRecord)
    .flatMap((block) => {
      if (block.type === 'text') return reply(asText(block.text));
      if (block.type !== 'tool_use') return [];
      if (ASKING_TOOLS.has(asText(block.name))) {
        state.asked = [...state.asked.slice(1 - REMEMBERED_LINES), asText(block.id)];
      }
      return readCall(block);
    });
}

function readSystem(line: Json, state: State): Draft[] | undefined {
  switch (line.subtype) {
    case 'compact_boundary':
      return [readBoundary(asRecord(line.compactMetadata), state)];
    case 'microcompact_boundary':
      return notice('Old tool results cleared', asName(line.content) ?? 'No summary was written.');
    case 'local_command':
      return readSpeech(line.content, { isMeta: true });
    default:
      return SYSTEM_BOOKKEEPING.has(asText(line.subtype)) ? [] : undefined;
  }
}

function readBoundary(metadata: Json, { thoughts }: State): Draft {
  const { trigger, preservedMessages, preservedSegment } = metadata;
  const { uuids } = asRecord(preservedMessages);
  const head = Array.isArray(uuids) ? undefined : asName(asRecord(preservedSegment).headUuid);
  return {
    kind: 'compaction',
    trigger: trigger === 'manual' || trigger === 'auto' ? trigger : undefined,
    tokensBefore: asCount(metadata.preTokens),
    tokensAfter: asCount(metadata.postTokens),
    carried: asTexts(uuids),
    carriedFrom: thoughts.find(([uuid]) => uuid === head)?.[1] ?? head,
  };
}

function readQueue({ operation, content }: Json): Draft[] {
  if (operation !== 'enqueue' && operation !== 'popAll') return [];
  const text = queuedWords(content);
  if (text === undefined) return [];
  return operation === 'popAll' ? [{ kind: 'withdrawal', text }] : prompt(text, { form: 'queued' });
}

function queueId({ operation, timestamp, content }: Json): string {
  const digest = hash('sha256', `${asText(timestamp)}\n${textOf(content)}`, 'hex');
  return `${asText(operation)}-${digest.slice(0, 20)}`;
}

function tokensOf({ message }: Json): number | undefined {
  const { usage } = asRecord(message);
  if (!isObject(usage)) return undefined;
  return sumOfCounts(
    usage.input_tokens,
    usage.cache_creation_input_tokens,
    usage.cache_read_input_tokens,
  );
}

function remember(line: Json, id: string, hasRecords: boolean, state: State): void {
  if (line.uuid !== id) return;
  state.lastUuid = id;
  if (hasRecords) for (const thought of state.thoughts) thought[1] ??= id;
  else if (line.type === 'assistant') {
    state.thoughts = [...state.thoughts.slice(1 - REMEMBERED_LINES), [id]];
  }
}

function titleOf(line: Json, state: State): string | undefined {
  if (line.type === 'custom-title') {
    state.isNamedByPerson = true;
    return asName(line.customTitle);
  }
  if (state.isNamedByPerson) return undefined;
  if (line.type === 'ai-title') return asName(line.aiTitle);
  // Old versions also wrote other sessions' titles into whichever file was open.
  return state.lastUuid && line.leafUuid === state.lastUuid ? asName(line.summary) : undefined;
}
