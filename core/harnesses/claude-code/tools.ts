/** Claude Code's tool calls and their results, some of which carry the person's words. */
import { answer, callWithArguments, edit, plainCall, prompt, result } from '../reading/drafts.ts';
import { withoutElements } from '../reading/elements.ts';
import { asList, asName, asRecord, asText, isObject, textOf, type Json } from '../../json.ts';
import type { Draft } from '../reading/recorder.ts';

const REJECTION =
  /^(The user doesn't want to (proceed|take)|Permission for this tool use was denied)[^\n]*?the user said:\s*/;
const CLARIFICATION = 'The user wants to clarify these questions';
const ANSWERED = /^(User has answered your questions|Your questions have been answered)/;
const APPROVED = 'User has approved your plan';

/** The tools whose results the person writes. */
export const ASKING_TOOLS = new Set(['AskUserQuestion', 'ExitPlanMode']);

export function readCall(block: Json): Draft[] {
  const name = { tool: asText(block.name), callId: asText(block.id) };
  const input = asRecord(block.input);
  const path = asText(input.file_path);
  switch (name.tool) {
    case 'Bash':
    case 'PowerShell':
      return [plainCall(name, 'shell', asText(input.command))];
    case 'Read':
      return [plainCall(name, 'read', path)];
    case 'Write':
      return [edit(name, path, asText(input.content))];
    case 'Edit':
      return [edit(name, path, asText(input.new_string), asText(input.old_string))];
    case 'MultiEdit': {
      const edits = asList(input.edits).map(asRecord);
      const all = (field: string): string => edits.map((one) => asText(one[field])).join('\n');
      return [edit(name, path, all('new_string'), all('old_string'))];
    }
    case 'NotebookEdit':
      return [edit(name, asText(input.notebook_path), asText(input.new_source))];
    case 'Task':
    case 'Agent':
      return [callWithArguments(name, 'agent', input)];
    default:
      return [callWithArguments(name, name.tool.startsWith('mcp__') ? 'mcp' : 'other', input)];
  }
}

/** `details` is the record's `toolUseResult`. `wasAsked` says that one of `ASKING_TOOLS` was called. */
export function readResult(block: Json, details: Json, wasAsked: boolean): Draft[] {
  const text = textOf(block.content);
  const isError = block.is_error === true;
  const subagent = asName(details.agentId) ?? asName(details.agent_id);
  const outcome = result(asText(block.tool_use_id), text, isError, subagent);
  if (isError) return [outcome, ...readRejection(text)];
  if (ANSWERED.test(text) && (wasAsked || isObject(details.answers))) {
    return [outcome, ...readAnswers(text, details)];
  }
  if (text.startsWith(APPROVED) && (wasAsked || asName(details.plan))) {
    const plan = asName(details.plan) ?? /## Approved Plan[^\n]*\n(.*)/s.exec(text)?.[1] ?? '';
    return [outcome, ...prompt(ownWords(plan), { form: 'plan' })];
  }
  return [outcome];
}

function ownWords(text: string): string {
  return withoutElements(text, ['system-reminder', 'memoscope']);
}

function readRejection(text: string): Draft[] {
  const opening = REJECTION.exec(text)?.[0];
  if (opening === undefined) return [];
  const words = ownWords(text.slice(opening.length)).replace(
    /\n+Note: The user's next message.*/s,
    '',
  );
  if (!words.startsWith(CLARIFICATION)) return answer(words);
  return words.split('\n- "').flatMap((entry) => {
    const [question, given] = entry.split(/"\n +Answer: /);
    return answer(given ?? '', question);
  });
}

function readAnswers(text: string, { answers, annotations }: Json): Draft[] {
  const pairs = isObject(answers) ? Object.entries(answers) : quotedAnswers(text);
  return pairs.flatMap(([question, given]) => {
    const choice = ownWords(textOf(given, ', '));
    const notes = ownWords(asText(asRecord(asRecord(annotations)[question]).notes));
    return [...answer(choice, question), ...(notes === choice ? [] : answer(notes, question))];
  });
}

/** Without `toolUseResult` there is only the wording: `"question"="answer", "question"="answer".` */
function quotedAnswers(text: string): [string, string][] {
  const list = text.slice(text.indexOf('"') + 1, text.lastIndexOf('"'));
  return list.split('", "').map((pair) => {
    const [question = '', given = ''] = pair.split('"="');
    return [question, given];
  });
}
