/** OpenAI's Chat Completions API. */
import { asCount, asList, asRecord, asText, type Json } from '../../json.ts';
import { callOf, objectsIn, outputOf, roleOf, spoken, type Format, type Part } from './format.ts';

function partsOf(message: Json): Part[] {
  if (message.role === 'tool' || message.role === 'function')
    return [outputOf(message.tool_call_id ?? message.name, message, 'content')];
  const calls = asList(message.tool_calls)
    .map(asRecord)
    .map((call) => {
      const { name, arguments: given, input } = asRecord(call.function ?? call.custom);
      return callOf(call.id, name, given ?? input);
    });
  return [...spoken(roleOf(message), message.content), ...calls];
}

export const chat: Format = {
  path: /\/chat\/completions$/,

  read(body) {
    const messages = objectsIn(body.messages)?.map((value) => ({ value, parts: partsOf(value) }));
    return messages && { system: [], messages };
  },

  // Some servers that speak this API refuse two user messages in a row, or a late system message.
  append(body, text) {
    const messages = objectsIn(body.messages) ?? [];
    const last =
      messages.at(-1)?.role === 'tool'
        ? undefined
        : messages.findLast(({ role }) => role === 'user');
    if (!last) messages.push({ role: 'user', content: text });
    else if (typeof last.content === 'string') last.content += `\n\n${text}`;
    else last.content = [...asList(last.content), { type: 'text', text }];
  },

  readReply(events) {
    const texts = events.map(({ choices }) => {
      const first = asList(choices)
        .map(asRecord)
        .find(({ index }) => !index);
      return asText(asRecord(first?.message ?? first?.delta).content);
    });
    const { prompt_tokens: tokens } = asRecord(events.findLast(({ usage }) => usage)?.usage);
    return { parts: spoken('assistant', texts), tokens: asCount(tokens) };
  },
};
