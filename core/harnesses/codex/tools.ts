/** Codex's tool calls, made directly or from inside a script. */
import {
  answer,
  callWithArguments,
  edit,
  plainCall,
  result,
  type CallName,
} from '../reading/drafts.ts';
import {
  asList,
  asName,
  asRecord,
  asText,
  asTexts,
  isObject,
  parseJson,
  textOf,
  type Json,
} from '../../json.ts';
import { diffEdit, fromFolder, patchEdits } from '../reading/patch.ts';
import type { Draft } from '../reading/recorder.ts';

const SHELL_TOOLS = new Set([
  'exec_command',
  'shell_command',
  'shell',
  'container.exec',
  'local_shell_call',
]);
const PATCH_COMMAND = /^(?:cd ([^\s&]+) && )?apply_?patch\b/;
const FAILURE = /^(Exit code:|Process exited with code) -?[1-9]|^apply_patch verification failed/m;
const HEADER_LENGTH = 200;

function argumentsOf(item: Json): Json {
  const given = item.arguments ?? item.action;
  return asRecord(typeof given === 'string' ? parseJson(given) : given);
}

export function readCall(item: Json, folder?: string): Draft[] {
  const namespace = asText(item.namespace).replace(/__$/, '');
  const bare = asName(item.name) ?? asText(item.type);
  const tool = namespace.startsWith('mcp__') ? `${namespace}__${bare}` : bare;
  const name = { tool, callId: asName(item.call_id) ?? asText(item.id) };
  const input = typeof item.input === 'string' ? { input: item.input } : argumentsOf(item);
  if (SHELL_TOOLS.has(tool)) return readShell(name, input, folder);
  const edits = tool === 'apply_patch' ? patchEdits(name, asText(input.input), folder) : [];
  if (edits.length > 0) return edits;
  if (tool === 'spawn_agent')
    return [callWithArguments(name, 'agent', input, asText(input.message))];
  return [callWithArguments(name, tool.includes('__') ? 'mcp' : 'other', input)];
}

function readShell(name: CallName, input: Json, folder?: string): Draft[] {
  const command = commandOf(input.cmd ?? input.command);
  const patch = PATCH_COMMAND.exec(command);
  const base = fromFolder(fromFolder(folder, asText(input.workdir)), patch?.[1] ?? '');
  const edits = patch ? patchEdits(name, command, base) : [];
  return edits.length > 0 ? edits : [plainCall(name, 'shell', command)];
}

/** `["bash", "-lc", "ls"]` is the command `ls`. */
function commandOf(command: unknown): string {
  if (typeof command === 'string') return command;
  const words = asTexts(command);
  const isScript =
    /^-(l?c|Command)$/.test(words.at(-2) ?? '') && /sh(ell)?(\.exe)?$/.test(words[0] ?? '');
  return (isScript ? words.slice(-1) : words).join(' ');
}

export function readOutput({ call_id, output }: Json): Draft[] {
  const text = textOf(isObject(output) ? output.content : output);
  const isWrapped = text.startsWith('{"output":') || text.startsWith('{"agent_id":');
  const wrapper = asRecord(isWrapped ? parseJson(text) : undefined);
  const { exit_code } = asRecord(wrapper.metadata);
  const header = text.slice(0, HEADER_LENGTH).split('Output:', 1).join('');
  const isError = Boolean(exit_code) || FAILURE.test(header);
  const inner = wrapper.metadata === undefined ? text : asText(wrapper.output);
  return [result(asText(call_id), inner, isError, asName(wrapper.agent_id))];
}

/** The output of `request_user_input`, which names each question only by its id. */
export function readAnswers({ output }: Json, call: Json): Draft[] {
  const questions = asList(argumentsOf(call).questions).map(asRecord);
  const { answers } = asRecord(parseJson(textOf(output)));
  return Object.entries(asRecord(answers)).flatMap(([id, given]) => {
    const question = asName(questions.find((asked) => asked.id === id)?.question);
    return asTexts(asRecord(given).answers).flatMap((text) =>
      answer(text.replace(/^user_note: /, ''), question),
    );
  });
}

/** A call that a script made, and its result, from the event that reports it finished. */
export function readScriptedCall(item: Json, callId: string): Draft[] {
  const isError = item.status === 'failed' || item.status === 'declined';
  switch (item.type) {
    case 'CommandExecution':
    case 'exec_command_end':
      return [
        plainCall({ tool: 'exec_command', callId }, 'shell', commandOf(item.command)),
        result(callId, asText(item.aggregated_output), isError),
      ];
    case 'FileChange':
    case 'patch_apply_end':
      return [
        ...Object.entries(asRecord(item.changes)).map(([path, change]) =>
          readChange({ tool: 'apply_patch', callId }, path, asRecord(change)),
        ),
        result(callId, asText(item.stdout) + asText(item.stderr), isError),
      ];
    case 'McpToolCall':
    case 'mcp_tool_call_end': {
      const call = asRecord(item.invocation ?? item);
      const tool = `mcp__${asText(call.server)}__${asText(call.tool)}`;
      const { content } = asRecord(asRecord(item.result).Ok ?? item.result);
      return [
        callWithArguments({ tool, callId }, 'mcp', argumentsOf(call)),
        result(callId, textOf(content) || asText(asRecord(item.error).message), isError),
      ];
    }
    case 'CollabAgentToolCall':
      if (item.tool !== 'spawn_agent') return [];
      return [
        callWithArguments(
          { tool: 'spawn_agent', callId },
          'agent',
          { message: item.prompt },
          asText(item.prompt),
        ),
        result(callId, '', isError, asTexts(item.receiver_thread_ids)[0]),
      ];
    default:
      return [];
  }
}

function readChange(name: CallName, path: string, change: Json): Draft {
  if (change.type === 'add') return edit(name, path, asText(change.content));
  if (change.type === 'delete') return edit(name, path, '', asText(change.content));
  return diffEdit(name, asName(change.move_path) ?? path, asText(change.unified_diff));
}
