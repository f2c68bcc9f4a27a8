/**
 * Memoscope's plugin for OpenCode, which has no command hooks. It hands events to `memoscope hook`
 * and the answers to the model. `memoscope connect opencode` installs this file, so it imports
 * nothing of Memoscope's, and edits to the installed copy are overwritten.
 */
import { spawn } from 'node:child_process';

const COMMAND: string[] = [];

const PATIENCE_MS = 5000;
const RECORDED_TOOLS = /^(bash|edit|multiedit|write|patch|apply_patch|memoscope_.*)$/;

interface InSession {
  sessionID: string;
}

interface Part {
  id: string;
  type: string;
  text?: string;
  synthetic?: boolean;
}

interface Message {
  message: { id: string };
  parts: Part[];
}

interface ToolCall extends InSession {
  tool: string;
  callID: string;
  args: unknown;
}

/** A built-in tool has `output`, and an MCP tool `content`. */
interface ToolResult {
  output?: string;
  content?: { text?: string }[];
}

interface Event {
  type: string;
  properties: Partial<InSession> & { info?: { id: string; parentID?: string } };
}

type Handler = (input: never, output: never) => Promise<void>;
type Answer = Promise<{ context?: string; isStartStale?: boolean }>;

export async function Memoscope(place: { directory: string }): Promise<Record<string, Handler>> {
  const parents = new Map<string, string | undefined>();
  /** What each session's system prompt gets. OpenCode does not store that. */
  const standing = new Map<string, Answer>();
  const running = new Set<Answer>();

  function send(event: string, session: string, fields: object = {}): Answer {
    const answer = runHook({
      hook_event_name: event,
      session_id: session,
      parent_session_id: parents.get(session),
      cwd: place.directory,
      ...fields,
    }).catch(() => ({}));
    running.add(answer);
    return answer.finally(() => running.delete(answer));
  }

  function start(session: string, source: 'startup' | 'compact'): Answer {
    const answer = send('SessionStart', session, { source });
    standing.set(session, answer);
    return answer;
  }

  const standingContext = (session: string): Answer =>
    standing.get(session) ?? start(session, 'startup');

  return harmless({
    async 'chat.message'({ sessionID }: InSession, { message, parts }: Message) {
      await standingContext(sessionID);
      const typed = parts.filter(({ type, synthetic }) => type === 'text' && !synthetic);
      const prompt = typed.map(({ text }) => text).join('\n');
      const { context: text, isStartStale } = await send('UserPromptSubmit', sessionID, {
        prompt,
        prompt_id: message.id,
      });
      if (isStartStale) void start(sessionID, 'startup');
      const last = parts.at(-1);
      if (!text || !last) return;
      // Parts are ordered by id.
      const ids = { id: `${last.id}m`, sessionID, messageID: message.id };
      parts.push({ ...ids, type: 'text', text, synthetic: true });
    },

    async 'experimental.chat.system.transform'(
      { sessionID }: Partial<InSession>,
      { system }: { system: string[] },
    ) {
      const text = sessionID && (await standingContext(sessionID)).context;
      if (text) system.push(text);
    },

    async 'experimental.session.compacting'(
      { sessionID }: InSession,
      { context }: { context: string[] },
    ) {
      const { context: text } = await send('PreCompact', sessionID);
      if (text) context.push(text);
    },

    async 'tool.execute.after'({ sessionID, tool, callID, args }: ToolCall, result: ToolResult) {
      if (!RECORDED_TOOLS.test(tool)) return;
      void send('PostToolUse', sessionID, {
        tool_name: tool,
        tool_input: args,
        tool_use_id: callID,
        tool_response: result.output ?? result.content?.map(({ text }) => text).join('\n') ?? '',
      });
    },

    async event({ event: { type, properties } }: { event: Event }) {
      const { sessionID, info } = properties;
      if (info && /^session\.(created|updated)$/.test(type)) parents.set(info.id, info.parentID);
      if (sessionID && type === 'session.compacted') void start(sessionID, 'compact');
      if (sessionID && type === 'session.idle') void send('Stop', sessionID);
    },

    async dispose() {
      await Promise.all(running);
    },
  });
}

/** An exception in a handler would fail the person's prompt. */
function harmless(handlers: Record<string, Handler>): Record<string, Handler> {
  const guarded = Object.entries(handlers).map(([name, handler]): [string, Handler] => [
    name,
    (input, output) => handler(input, output).catch(() => {}),
  ]);
  return Object.fromEntries(guarded);
}

async function runHook(payload: object): Answer {
  const [program = '', ...args] = COMMAND;
  const input = JSON.stringify(payload);
  const output = await new Promise<string>((resolve, reject) => {
    const child = spawn(program, args, { stdio: ['pipe', 'pipe', 'ignore'], windowsHide: true });
    const timer = setTimeout(() => {
      child.kill('SIGKILL');
      resolve('');
    }, PATIENCE_MS);
    let text = '';
    child.stdout.setEncoding('utf8').on('data', (chunk: string) => (text += chunk));
    child.on('error', reject).on('close', () => {
      clearTimeout(timer);
      resolve(text);
    });
    child.stdin.on('error', reject).end(input);
  });
  const { context, isStartStale } = JSON.parse(output.trim() || '{}') as Record<string, unknown>;
  return {
    context: typeof context === 'string' ? context : undefined,
    isStartStale: isStartStale === true,
  };
}
