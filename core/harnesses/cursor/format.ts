/** The lines of a Cursor transcript. They have no ids, times, tool results or compactions. */
import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { SessionFacts } from '../../sessions/records.ts';
import {
  callWithArguments,
  edit,
  inSubagent,
  plainCall,
  prompt,
  reply,
} from '../reading/drafts.ts';
import { contentOf, takeElements, takeInjections, withoutElements } from '../reading/elements.ts';
import type { LineFormat } from '../reading/json-lines.ts';
import { asCount, asList, asName, asRecord, asText, textOf, type Json } from '../../json.ts';
import { patchEdits } from '../reading/patch.ts';
import { suspectedCompaction, type Draft } from '../reading/recorder.ts';

const WRAPPERS = [
  'timestamp',
  'user_info',
  'attached_files',
  'open_and_recently_viewed_files',
  'system_reminder',
  'system_notification',
  'additional_data',
  'cursor_commands',
  'rules',
  'git_status',
  'image_files',
];

interface State {
  /** The time that the latest prompt was stamped with, if it was. */
  time?: number;
}

export function cursorFormat(path: string): LineFormat<State> {
  const folder = dirname(path);
  const facts: SessionFacts = {
    nativeId: basename(path, '.jsonl'),
    parent: basename(folder) === 'subagents' ? basename(dirname(folder)) : undefined,
  };
  const modifiedAt = Math.round(statSync(path).mtimeMs);
  return {
    start: () => ({}),
    owner: () => facts,
    read(line, { state, recorder, offset }) {
      const id = `${facts.nativeId}:${offset}`;
      const understood = draftsOf(line, id, state);
      const drafts = understood ?? suspectedCompaction(asText(line.type));
      const origin = { id, time: state.time ?? modifiedAt };
      recorder.add(facts, origin, facts.parent ? inSubagent(drafts) : drafts);
      return understood !== undefined;
    },
  };
}

function draftsOf(line: Json, id: string, state: State): Draft[] | undefined {
  if (line.type === 'turn_ended') return [];
  const { content } = asRecord(line.message);
  if (typeof content !== 'string' && !Array.isArray(content)) return undefined;
  if (line.role === 'user') return readUser(textOf(content), state);
  if (line.role !== 'assistant') return undefined;
  if (typeof content === 'string') return reply(content);
  return asList(content)
    .map(asRecord)
    .flatMap((block, index) => {
      if (block.type === 'tool_use') return readCall(block, `${id}:${index}`);
      return block.type === 'text' ? reply(asText(block.text)) : [];
    });
}

function readUser(text: string, state: State): Draft[] {
  const { rest, loads } = takeInjections(text);
  const { rest: around, contents } = takeElements(rest, 'user_query');
  // As in "Monday, Jan 5, 2026, 3:04 PM (UTC+8)". A zone in brackets would be ignored.
  state.time = asCount(Date.parse(contentOf(around, 'timestamp')?.replace(/[()]/g, '') ?? ''));
  const words = contents.length > 0 ? contents.join('\n\n') : withoutElements(around, WRAPPERS);
  return [...prompt(words), ...loads];
}

export function readCall(block: Json, callId: string): Draft[] {
  const name = { tool: asText(block.name), callId };
  const input = asRecord(block.input);
  const path = asName(input.path) ?? asText(input.file_path);
  switch (name.tool) {
    case 'Shell':
      return [plainCall(name, 'shell', asText(input.command))];
    case 'Read':
    case 'ReadFile':
      return [plainCall(name, 'read', path)];
    case 'Write':
    case 'Delete':
      return [edit(name, path, asText(input.contents ?? input.content))];
    case 'StrReplace':
    case 'Edit':
      return [edit(name, path, asText(input.new_string), asText(input.old_string))];
    case 'ApplyPatch':
      return patchEdits(name, asText(input.patch ?? input.input ?? block.input));
    case 'Task':
    case 'Subagent':
      return [callWithArguments(name, 'agent', input)];
    case 'CallMcpTool': {
      const tool = `mcp__${asText(input.server)}__${asText(input.toolName)}`;
      return [callWithArguments({ tool, callId }, 'mcp', asRecord(input.arguments))];
    }
    default:
      return [callWithArguments(name, /^mcp[_:]/i.test(name.tool) ? 'mcp' : 'other', input)];
  }
}
