/** Writes the sample's conversations where and as their harnesses would, for the real readers. */
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { writeFiles } from './repository.ts';

type Turn =
  | { said: string }
  | { replied: string }
  | { ran: string; output: string }
  | { edited: string; before: string; after: string }
  | { loaded: string; content: string }
  /** Null for a summary that is encrypted. */
  | { summary: string | null };

export interface Conversation {
  title: string;
  /** How long ago its last turn was. */
  endedMinutesAgo: number;
  turns: Turn[];
}

type Fields = Record<string, unknown>;

const TURN_MS = 150_000;
const FULL_CONTEXT = 164_000;
const FRESH_CONTEXT = 14_000;

function timeOf({ turns, endedMinutesAgo }: Conversation, index: number): string {
  const turnsLeft = turns.length - 1 - index;
  return new Date(Date.now() - endedMinutesAgo * 60_000 - turnsLeft * TURN_MS).toISOString();
}

/** The context fills evenly from one compaction to the next. */
function tokensAt(turns: Turn[], index: number): number {
  const start = turns.findLastIndex((turn, at) => at < index && 'summary' in turn);
  const end = turns.findIndex((turn, at) => at > index && 'summary' in turn);
  const share = (index - start) / (end < 0 ? turns.length : end - start);
  return Math.round(FRESH_CONTEXT + share * (FULL_CONTEXT - FRESH_CONTEXT));
}

function jsonLines(lines: Fields[]): string {
  return lines.map((line) => `${JSON.stringify(line)}\n`).join('');
}

export function writeClaudeTranscript(folder: string, cwd: string, talk: Conversation): void {
  const sessionId = randomUUID();
  const lines: Fields[] = [{ type: 'ai-title', aiTitle: talk.title, sessionId }];
  let parentUuid: string | null = null;
  talk.turns.forEach((turn, index) => {
    for (const fields of claudeLines(turn, cwd, tokensAt(talk.turns, index))) {
      const uuid = randomUUID();
      const place =
        fields.type === 'system'
          ? { parentUuid: null, logicalParentUuid: parentUuid }
          : { parentUuid };
      lines.push({ ...place, ...fields, uuid, timestamp: timeOf(talk, index), cwd, sessionId });
      parentUuid = uuid;
    }
  });
  writeFiles(folder, {
    [`${sessionId}.jsonl`]: jsonLines(lines),
  });
}

function claudeLines(turn: Turn, cwd: string, tokens: number): Fields[] {
  const user = (content: unknown, fields?: Fields): Fields => ({
    type: 'user',
    message: { role: 'user', content },
    ...fields,
  });
  const assistant = (block: Fields): Fields => {
    const usage = { input_tokens: tokens, output_tokens: 200 };
    const message = { id: `msg_${randomUUID()}`, role: 'assistant', content: [block], usage };
    return { message, type: 'assistant' };
  };
  const tool = (name: string, input: Fields, content: string): Fields[] => {
    const id = `toolu_${randomUUID()}`;
    return [
      assistant({ type: 'tool_use', id, name, input }),
      user([{ tool_use_id: id, type: 'tool_result', content }]),
    ];
  };

  if ('said' in turn) return [user(turn.said, { promptSource: 'typed' })];
  if ('replied' in turn) return [assistant({ type: 'text', text: turn.replied })];
  if ('ran' in turn) return tool('Bash', { command: turn.ran }, turn.output);
  if ('edited' in turn) {
    const path = join(cwd, turn.edited);
    const input = { file_path: path, old_string: turn.before, new_string: turn.after };
    return tool('Edit', input, `The file ${path} has been updated.`);
  }
  if ('loaded' in turn) {
    const files = [{ path: join(cwd, turn.loaded), type: 'Project', content: turn.content }];
    return [{ attachment: { type: 'instructions', files }, type: 'attachment' }];
  }
  const compactMetadata = { trigger: 'auto', preTokens: FULL_CONTEXT, postTokens: FRESH_CONTEXT };
  const preamble =
    'This session is being continued from a previous conversation that ran out of context.';
  return [
    { type: 'system', subtype: 'compact_boundary', compactMetadata },
    user(`${preamble}\n\nSummary:\n${turn.summary ?? ''}`, { isCompactSummary: true }),
  ];
}

/** Codex names a session by its first message, so the title goes unused. */
export function writeCodexTranscript(home: string, cwd: string, talk: Conversation): void {
  const id = randomUUID();
  const startedAt = timeOf(talk, 0);
  const lines = [
    { timestamp: startedAt, type: 'session_meta', payload: { id, cwd } },
    ...talk.turns.flatMap((turn, index) =>
      codexLines(turn).map((line) => ({ timestamp: timeOf(talk, index), ...line })),
    ),
  ];
  const day = startedAt.slice(0, 10);
  writeFiles(join(home, '.codex', 'sessions', ...day.split('-')), {
    [`rollout-${day}T00-00-00-${id}.jsonl`]: jsonLines(lines),
  });
}

function codexLines(turn: Turn): Fields[] {
  const item = (payload: Fields): Fields => ({ type: 'response_item', payload });
  const message = (role: string, type: string, text: string, kind: string): Fields[] => {
    const id = `msg_${randomUUID()}`;
    const labels = { internal_chat_message_metadata_passthrough: { content_item_kinds: [kind] } };
    const completed = { type: 'item_completed', item: { type, id, content: [{ text }] } };
    return [
      item({ type: 'message', id, role, content: [{ type: 'input_text', text }], ...labels }),
      { type: 'event_msg', payload: completed },
    ];
  };

  if ('said' in turn) return message('user', 'UserMessage', turn.said, 'user.text');
  if ('replied' in turn)
    return message('assistant', 'AgentMessage', turn.replied, 'unknown').toReversed();
  if ('ran' in turn) {
    const call_id = `call_${randomUUID()}`;
    const command = JSON.stringify({ cmd: turn.ran });
    return [
      item({ type: 'function_call', name: 'exec_command', arguments: command, call_id }),
      item({ type: 'function_call_output', call_id, output: turn.output }),
    ];
  }
  if (!('summary' in turn)) return [];
  const sealed = { type: 'compaction', encrypted_content: 'c2VhbGVk' };
  return [{ type: 'compacted', payload: { message: '', replacement_history: [sealed] } }];
}
