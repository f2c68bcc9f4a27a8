/** Records that every harness makes in the same way. Each gives nothing for an empty text. */
import type { Call, Prompt } from '../../sessions/records.ts';
import { asText, toJson, type Json } from '../../json.ts';
import type { Draft } from './recorder.ts';

const GIST_FIELDS = ['description', 'query', 'pattern', 'url', 'skill', 'subject', 'path', 'name'];

export type CallName = Pick<Call, 'tool' | 'callId'>;

export function reply(text: string): Draft[] {
  return text.trim() === '' ? [] : [{ kind: 'reply', text }];
}

export function notice(label: string, text: string): Draft[] {
  return text === '' ? [] : [{ kind: 'notice', label, text }];
}

export function load(text: string, path?: string): Draft[] {
  return text.trim() === '' ? [] : [{ kind: 'load', path, text }];
}

export function prompt(text: string, rest?: Pick<Prompt, 'form' | 'question' | 'parent'>): Draft[] {
  return text === '' ? [] : [{ kind: 'prompt', text, ...rest }];
}

export function answer(text: string, question?: string): Draft[] {
  return prompt(text.trim(), { form: 'answer', question });
}

/** In a subagent's session it is the parent agent that speaks in the person's place. */
export function inSubagent(drafts: Draft[]): Draft[] {
  return drafts.map((draft) =>
    draft.kind === 'prompt' ? { kind: 'task', text: draft.text } : draft,
  );
}

export function edit(name: CallName, path: string, added: string, removed = ''): Draft {
  return {
    kind: 'call',
    action: 'edit',
    ...name,
    text: path,
    added,
    removed: removed || undefined,
  };
}

/** A command or a read, whose text says it all. */
export function plainCall(name: CallName, action: 'shell' | 'read', text: string): Draft {
  return { kind: 'call', action, ...name, text };
}

export function callWithArguments(
  name: CallName,
  action: 'mcp' | 'agent' | 'other',
  input: Json,
  text = asText(input[GIST_FIELDS.find((field) => asText(input[field])) ?? '']),
): Draft {
  return { kind: 'call', action, ...name, text: text || name.tool, added: toJson(input) };
}

export function result(callId: string, text: string, isError: boolean, subagent?: string): Draft {
  return { kind: 'result', callId, text, isError: isError || undefined, subagent };
}
