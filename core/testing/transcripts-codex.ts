/** Writes Codex rollouts, a step at a time, where and as Codex would. */
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { appendTo, clockFrom, type SessionOptions } from './transcripts.ts';

type Fields = Record<string, unknown>;

const PREAMBLE = 'Another language model started to solve this problem. Here is its summary:';

export interface CodexSession {
  id: string;
  path: string;
  /** The person's messages so far, as a compaction lists them. */
  prompts: Fields[];
  say(text: string): CodexSession;
  reply(text: string): CodexSession;
  bash(command: string, output?: string): CodexSession;
  patch(text: string): CodexSession;
  /** The text of the folder's `AGENTS.md`. */
  loads(text: string): CodexSession;
  /** Without a summary it is encrypted. Either way the person's messages are kept. */
  compact(summary?: string): CodexSession;
  item(payload: Fields): CodexSession;
  event(payload: Fields): CodexSession;
  line(type: string, payload: Fields): CodexSession;
}

/** Without `kind` it is a message of an old build, with no id or labels. */
export function codexMessage(role: string, text: string, kind?: string): Fields {
  const labels = kind !== undefined && {
    id: `msg_${randomUUID()}`,
    internal_chat_message_metadata_passthrough: { content_item_kinds: [kind] },
  };
  return { type: 'message', role, content: [{ type: 'input_text', text }], ...labels };
}

export function codexSession({
  home,
  cwd,
  id = randomUUID(),
  startAt,
  meta,
}: SessionOptions & { meta?: Fields }): CodexSession {
  const clock = clockFrom(startAt);
  const day = new Date(startAt ?? Date.now()).toISOString().slice(0, 10);
  const path = join(
    home,
    '.codex',
    'sessions',
    ...day.split('-'),
    `rollout-${day}T00-00-00-${id}.jsonl`,
  );
  const prompts: Fields[] = [];
  const exchange = (call: Fields, output: string) => {
    const call_id = `call_${randomUUID()}`;
    return session
      .item({ ...call, call_id })
      .item({ type: `${String(call.type)}_output`, call_id, output });
  };

  const session: CodexSession = {
    id,
    path,
    prompts,
    line(type, payload) {
      const timestamp = new Date(clock()).toISOString();
      appendTo(path, `${JSON.stringify({ timestamp, type, payload })}\n`);
      return session;
    },
    item: (payload) => session.line('response_item', payload),
    event: (payload) => session.line('event_msg', payload),
    say(text) {
      const message = codexMessage('user', text, 'user.text');
      prompts.push(message);
      const item = { type: 'UserMessage', content: [{ text }] };
      return session.item(message).event({ type: 'item_completed', item });
    },
    reply(text) {
      const message = codexMessage('assistant', text, 'unknown');
      const item = { type: 'AgentMessage', id: message.id, content: [{ text }] };
      return session.event({ type: 'item_completed', item }).item(message);
    },
    bash: (cmd, output = '') =>
      exchange(
        { type: 'function_call', name: 'exec_command', arguments: JSON.stringify({ cmd }) },
        output,
      ),
    patch: (input) =>
      exchange({ type: 'custom_tool_call', name: 'apply_patch', input }, 'Success.'),
    loads(text) {
      const wrapped = `# AGENTS.md instructions for ${cwd}\n\n<INSTRUCTIONS>\n${text}\n</INSTRUCTIONS>`;
      return session.item(codexMessage('user', wrapped, 'agents_md.instructions'));
    },
    compact(summary) {
      const message = summary === undefined ? '' : `${PREAMBLE}\n${summary}`;
      if (summary !== undefined) session.item(codexMessage('assistant', summary, 'unknown'));
      const last = message
        ? codexMessage('user', message, 'compaction.summary')
        : { type: 'compaction', encrypted_content: 'c2VhbGVk' };
      return session.line('compacted', { message, replacement_history: [...prompts, last] });
    },
  };
  return session.line('session_meta', { id, cwd, ...meta });
}
