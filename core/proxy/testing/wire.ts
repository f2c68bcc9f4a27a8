/** One conversation, as each of the three APIs spells it. */

export type Said =
  | { user: string }
  | { assistant: string }
  | { system: string }
  | { call: string; output: string; tool?: string };

export interface Wire {
  name: string;
  path: string;
  request(history: Said[], system?: string): object;
  reply(text: string, id?: string): object;
  events(text: string): { type?: string; [field: string]: unknown }[];
}

const spoken = (said: Said) => {
  const [[role, content]] = Object.entries(said) as [[string, string]];
  return { role, content };
};
const inputOf = (call: string) => ({ path: `logs/${call}.txt` });

export const MESSAGES: Wire = {
  name: 'Messages',
  path: '/v1/messages',
  request: (history, system) => ({
    model: 'mock',
    max_tokens: 100,
    system:
      [system ?? [], ...history.map((said) => ('system' in said ? said.system : []))]
        .flat()
        .join('\n\n') || undefined,
    messages: history.flatMap((said): object[] => {
      if (!('call' in said)) return 'system' in said ? [] : [spoken(said)];
      const { call: id, output, tool: name = 'read' } = said;
      const thinking = { type: 'thinking', thinking: `Next is ${id}.`, signature: btoa(id) };
      return [
        {
          role: 'assistant',
          content: [thinking, { type: 'tool_use', id, name, input: inputOf(id) }],
        },
        { role: 'user', content: [{ type: 'tool_result', tool_use_id: id, content: output }] },
      ];
    }),
  }),
  reply: (text) => ({
    id: 'msg_1',
    type: 'message',
    role: 'assistant',
    content: text ? [{ type: 'text', text }] : [],
    usage: { input_tokens: 100, output_tokens: 5 },
  }),
  events: (text) => [
    { type: 'message_start', message: MESSAGES.reply('') },
    { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
    { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text } },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_stop' },
  ],
};

export const CHAT: Wire = {
  name: 'Chat Completions',
  path: '/v1/chat/completions',
  request: (history, system) => ({
    model: 'mock',
    messages: [...(system ? [{ system }] : []), ...history].flatMap((said): object[] => {
      if (!('call' in said)) return [spoken(said)];
      const { call: id, output, tool: name = 'read' } = said;
      const call = { name, arguments: JSON.stringify(inputOf(id)) };
      return [
        { role: 'assistant', tool_calls: [{ id, type: 'function', function: call }] },
        { role: 'tool', tool_call_id: id, content: output },
      ];
    }),
  }),
  reply: (content) => ({ choices: [{ index: 0, message: { role: 'assistant', content } }] }),
  events: (content) => [
    { choices: [{ index: 0, delta: { role: 'assistant', content } }] },
    { choices: [{ index: 0, delta: {}, finish_reason: 'stop' }] },
  ],
};

export const RESPONSES: Wire = {
  name: 'Responses',
  path: '/v1/responses',
  request: (history, instructions) => ({
    model: 'mock',
    instructions,
    input: history.flatMap((said): object[] => {
      if (!('call' in said)) return [spoken(said)];
      const { call: id, output, tool: name = 'read' } = said;
      return [
        { type: 'reasoning', summary: [], encrypted_content: btoa(id) },
        { type: 'function_call', call_id: id, name, arguments: JSON.stringify(inputOf(id)) },
        { type: 'function_call_output', call_id: id, output },
      ];
    }),
  }),
  reply: (text, id = 'resp_1') => ({
    id,
    object: 'response',
    output: [{ type: 'message', role: 'assistant', content: [{ type: 'output_text', text }] }],
  }),
  events: (text) => [
    { type: 'response.created', response: { id: 'resp_1', output: [] } },
    { type: 'response.completed', response: RESPONSES.reply(text) },
  ],
};

export const WIRES = [MESSAGES, CHAT, RESPONSES];

/** Output that no other call has, of about this many characters. */
export function logOf(call: string, length: number) {
  const line = (index: number) =>
    `${call} step ${index}: the worker finished another batch of orders without warnings\n`;
  const lines = Array.from({ length: Math.ceil(length / line(0).length) }, (_, at) => line(at));
  return lines.join('');
}
