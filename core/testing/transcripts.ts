/** Writes Claude Code transcripts, a step at a time, where and as Claude Code would. */
import { randomUUID } from 'node:crypto';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { encodeFolder } from '../harnesses/claude-code/paths.ts';

type Fields = Record<string, unknown>;

export interface SessionOptions {
  home: string;
  cwd: string;
  id?: string;
  /** Each line is a second later than the last. Without this, lines get the present time. */
  startAt?: number | string;
}

export interface ClaudeSession {
  id: string;
  path: string;
  /** The uuids of the messages so far. A tool's use is two messages: its call and its result. */
  messages: string[];
  say(text: string, fields?: Fields): ClaudeSession;
  reply(text: string, options?: { tokens?: number }): ClaudeSession;
  edit(path: string, oldText: string, newText: string): ClaudeSession;
  write(path: string, content: string): ClaudeSession;
  read(path: string, content: string): ClaudeSession;
  bash(command: string, output?: string): ClaudeSession;
  /** `name` is the whole of `mcp__server__tool`. */
  mcp(name: string, input: Fields, output?: string): ClaudeSession;
  tool(name: string, input: Fields, output: string, outcome?: Outcome): ClaudeSession;
  ask(question: string, answer: string): ClaudeSession;
  /** A message typed mid-turn, which never gets a line of its own. */
  queue(text: string): ClaudeSession;
  loads(files: Record<string, string>): ClaudeSession;
  hookContext(text: string): ClaudeSession;
  compact(summary: string, options?: { keep?: number; trigger?: 'manual' | 'auto' }): ClaudeSession;
  subagent(task: string, work: (subagent: ClaudeSession) => unknown): ClaudeSession;
  title(text: string): ClaudeSession;
  /** Goes back before the last `count` messages, which become a dead branch. */
  rewind(count: number): ClaudeSession;
  /** Any other line of the conversation. */
  line(fields: Fields): ClaudeSession;
  /** Bytes exactly as given, with no newline added. */
  raw(text: string): ClaudeSession;
}

interface Outcome {
  isError?: boolean;
  details?: unknown;
  callId?: string;
}

export function clockFrom(startAt?: number | string): () => number {
  let last = startAt === undefined ? 0 : new Date(startAt).getTime() - 1000;
  return () => (last = startAt === undefined ? Math.max(Date.now(), last + 1) : last + 1000);
}

export function appendTo(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  appendFileSync(path, text);
}

export function claudeSession({
  home,
  cwd,
  id = randomUUID(),
  startAt,
}: SessionOptions): ClaudeSession {
  const path = join(home, '.claude', 'projects', encodeFolder(cwd), `${id}.jsonl`);
  return sessionAt(path, { cwd, sessionId: id }, clockFrom(startAt));
}

function sessionAt(
  path: string,
  identity: { cwd: string; sessionId: string; agentId?: string },
  clock: () => number,
): ClaudeSession {
  const { sessionId, agentId } = identity;
  const messages: string[] = [];
  const parents = new Map<string, string | null>();
  let parentUuid: string | null = null;

  const now = () => new Date(clock()).toISOString();
  const append = (fields: Fields) => session.raw(`${JSON.stringify(fields)}\n`);
  const user = (content: unknown, fields?: Fields) =>
    session.line({ type: 'user', message: { role: 'user', content }, ...fields });
  const assistant = (block: Fields, tokens = 20_000) => {
    const usage = { input_tokens: 10, cache_read_input_tokens: tokens - 10, output_tokens: 40 };
    const message = { id: `msg_${randomUUID()}`, role: 'assistant', content: [block], usage };
    return session.line({ message, type: 'assistant' });
  };
  const attach = (attachment: Fields) => session.line({ attachment, type: 'attachment' });
  const call = (name: string, input: Fields, id: string) =>
    assistant({ type: 'tool_use', id, name, input });
  const finish = (content: string, { callId, isError, details }: Outcome) =>
    user([{ tool_use_id: callId, type: 'tool_result', content, is_error: isError }], {
      toolUseResult: details,
    });

  const session: ClaudeSession = {
    id: agentId ?? sessionId,
    path,
    messages,
    raw(text) {
      appendTo(path, text);
      return session;
    },
    line(fields) {
      const uuid = randomUUID();
      const place = { parentUuid, isSidechain: agentId !== undefined };
      append({ ...place, ...fields, uuid, timestamp: now(), ...identity, version: '2.1.358' });
      if (fields.message) messages.push(uuid);
      parents.set(uuid, parentUuid);
      parentUuid = uuid;
      return session;
    },
    say: (text, fields) => user(text, { promptSource: 'typed', ...fields }),
    reply: (text, { tokens } = {}) => assistant({ type: 'text', text }, tokens),
    tool(name, input, output, { callId = `toolu_${randomUUID()}`, ...outcome } = {}) {
      call(name, input, callId);
      return finish(output, { callId, ...outcome });
    },
    edit: (file_path, old_string, new_string) =>
      session.tool(
        'Edit',
        { file_path, old_string, new_string },
        `The file ${file_path} has been updated.`,
      ),
    write: (file_path, content) =>
      session.tool('Write', { file_path, content }, `File created successfully at: ${file_path}`),
    read: (file_path, content) => session.tool('Read', { file_path }, content),
    bash: (command, output = '') => session.tool('Bash', { command }, output),
    mcp: (name, input, output = '') => session.tool(name, input, output),
    ask(question, answer) {
      const questions = [{ question }];
      const output = `User has answered your questions: "${question}"="${answer}".`;
      const details = { questions, answers: { [question]: answer } };
      return session.tool('AskUserQuestion', { questions }, output, { details });
    },
    queue(content) {
      append({
        type: 'queue-operation',
        operation: 'enqueue',
        timestamp: now(),
        sessionId,
        content,
      });
      return append({ type: 'queue-operation', operation: 'remove', timestamp: now(), sessionId });
    },
    loads: (files) =>
      attach({
        type: 'instructions',
        files: Object.entries(files).map(([path, content]) => ({ path, type: 'Project', content })),
      }),
    hookContext: (text) =>
      attach({ type: 'hook_additional_context', content: [text], hookEvent: 'SessionStart' }),
    compact(summary, { keep = 0, trigger = 'auto' } = {}) {
      const preservedMessages = keep > 0 ? { uuids: messages.slice(-keep) } : undefined;
      session.line({
        parentUuid: null,
        logicalParentUuid: parentUuid,
        type: 'system',
        subtype: 'compact_boundary',
        compactMetadata: { trigger, preTokens: 167_000, postTokens: 9000, preservedMessages },
      });
      const wrapped = [
        'This session is being continued from a previous conversation that ran out of context.',
        `Summary:\n${summary}`,
        `If you need specific details from before compaction, read the full transcript at: ${path}`,
      ];
      return user(wrapped.join('\n\n'), { isCompactSummary: true });
    },
    subagent(task, work) {
      const [callId, childId] = [`toolu_${randomUUID()}`, `a${randomUUID().slice(-12)}`];
      const folder = agentId ? dirname(path) : join(dirname(path), sessionId, 'subagents');
      const stem = join(folder, `agent-${childId}`);
      const description = task.slice(0, 40);
      call('Agent', { description, prompt: task }, callId);
      const child = sessionAt(`${stem}.jsonl`, { ...identity, agentId: childId }, clock);
      mkdirSync(folder, { recursive: true });
      const meta = { description, toolUseId: callId, parentAgentId: agentId };
      writeFileSync(`${stem}.meta.json`, JSON.stringify(meta));
      work(child.say(task));
      return finish('Done.', { callId, details: { status: 'completed', agentId: childId } });
    },
    title: (aiTitle) => append({ type: 'ai-title', aiTitle, sessionId }),
    rewind(count) {
      parentUuid = parents.get(messages.splice(-count)[0]!) ?? null;
      return session;
    },
  };
  return session;
}
