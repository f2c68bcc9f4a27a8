/** The parts of an OpenCode message. */
import {
  answer,
  callWithArguments,
  edit,
  load,
  notice,
  plainCall,
  prompt,
  reply,
  result,
  type CallName,
} from '../reading/drafts.ts';
import { takeElements, takeInjections, withoutElements } from '../reading/elements.ts';
import { asList, asName, asRecord, asText, textOf, type Json } from '../../json.ts';
import { patchEdits } from '../reading/patch.ts';
import type { Draft } from '../reading/recorder.ts';

const SILENT_PARTS = new Set([
  'reasoning',
  'step-start',
  'step-finish',
  'patch',
  'snapshot',
  'file',
  'agent',
  'retry',
  'compaction',
]);
/** Any other tool with an underscore in its name is `<server>_<tool>`. */
const OWN_TOOLS = /^(plan_(enter|exit)$|lsp_|apply_patch$)/;
const REJECTION = /^(Error: )?The user rejected permission[^\n]*? with the following feedback: /;

/** Nothing if the part is of an unknown type. */
export function readPart(part: Json, role: unknown, folder: string): Draft[] | undefined {
  switch (part.type) {
    case 'text':
      return role === 'user' ? readUserText(part) : reply(asText(part.text));
    case 'tool':
      return readTool(part, folder);
    case 'subtask':
      return notice('Command', asText(part.prompt));
    default:
      return SILENT_PARTS.has(asText(part.type)) ? [] : undefined;
  }
}

function readUserText({ text, synthetic, ignored }: Json): Draft[] {
  const { rest, loads } = takeInjections(asText(text));
  if (synthetic === true || ignored === true)
    return [...notice('From OpenCode', rest.trim()), ...loads];
  return [...prompt(unquote(withoutElements(rest, ['system-reminder']))), ...loads];
}

/** `opencode run` puts its argument in quotes, and escapes those inside. */
function unquote(text: string): string {
  const inside = text.slice(1, -1);
  const isQuoted = text.startsWith('"') && text.endsWith('"') && !/(?<!\\)"/.test(inside);
  return isQuoted && inside.includes(' ') ? inside.replaceAll('\\"', '"') : text;
}

function readTool(part: Json, folder: string): Draft[] {
  const name = { tool: asText(part.tool), callId: asText(part.callID) };
  const state = asRecord(part.state);
  const [input, metadata] = [asRecord(state.input), asRecord(state.metadata)];
  const calls = readCall(name, input, folder);
  if (state.status === 'error') {
    const error = asText(state.error);
    const feedback = REJECTION.test(error) ? error.replace(REJECTION, '') : '';
    return [...calls, result(name.callId, error, true), ...answer(feedback)];
  }
  if (state.status !== 'completed') return calls;
  const output = asText(state.output);
  const subagent = name.tool === 'task' ? asName(metadata.sessionId) : undefined;
  return [
    ...calls,
    result(name.callId, output, Boolean(metadata.exit), subagent),
    ...(name.tool === 'question' ? readAnswers(input, metadata) : []),
    ...(name.tool === 'read' ? readInstructions(output, metadata) : []),
  ];
}

export function readCall(name: CallName, input: Json, folder: string): Draft[] {
  const path = asText(input.filePath);
  switch (name.tool) {
    case 'bash':
      return [plainCall(name, 'shell', asText(input.command))];
    case 'read':
      return [plainCall(name, 'read', path)];
    case 'write':
      return [edit(name, path, asText(input.content))];
    case 'edit':
    case 'multiedit': {
      const edits = asList(input.edits ?? [input]).map(asRecord);
      const all = (field: string): string => edits.map((one) => asText(one[field])).join('\n');
      return [edit(name, path, all('newString'), all('oldString'))];
    }
    case 'patch':
    case 'apply_patch':
      return patchEdits(name, asText(input.patchText), folder);
    case 'task':
      return [callWithArguments(name, 'agent', input)];
    default:
      return name.tool.includes('_') && !OWN_TOOLS.test(name.tool)
        ? [
            callWithArguments(
              { ...name, tool: `mcp__${name.tool.replace('_', '__')}` },
              'mcp',
              input,
            ),
          ]
        : [callWithArguments(name, 'other', input)];
  }
}

function readAnswers({ questions }: Json, { answers }: Json): Draft[] {
  return asList(answers).flatMap((given, index) =>
    answer(textOf(given, ', '), asName(asRecord(asList(questions)[index]).question)),
  );
}

/** A subfolder's `AGENTS.md` is attached to the result of reading a file there. */
function readInstructions(output: string, { loaded }: Json): Draft[] {
  const paths = asList(loaded);
  if (paths.length === 0) return [];
  const attached = takeElements(output, 'system-reminder').contents.at(-1) ?? '';
  return attached.split(/^Instructions from: /m).flatMap((section) => {
    const [path = ''] = section.split('\n', 1);
    return paths.includes(path) ? load(section.slice(path.length).trim(), path) : [];
  });
}
