/** Anthropic's Messages API. */
import { asRecord } from '../../disk.ts';
import { asList, asText, sumOfCounts, type Json } from '../../harnesses/reading/json.ts';
import { callOf, objectsIn, outputOf, roleOf, spoken, type Format, type Part } from './format.ts';

function partsOf(message: Json): Part[] {
  const blocks = asList(message.content).map(asRecord);
  const ofType = (type: string): Json[] => blocks.filter((block) => block.type === type);
  return [
    ...ofType('compaction').map((block): Part => ({
      kind: 'summary',
      text: asText(block.content),
    })),
    ...ofType('tool_result').map((block) => outputOf(block.tool_use_id, block, 'content')),
    ...spoken(roleOf(message), message.content),
    ...ofType('tool_use').map(({ id, name, input }) => callOf(id, name, input)),
  ];
}

export const messages: Format = {
  path: /\/messages$/,

  read(body) {
    const all = objectsIn(body.messages)?.map((value) => ({ value, parts: partsOf(value) }));
    if (!all) return undefined;
    // The API gives the model nothing from before its own latest compaction.
    const start = all.findLastIndex(({ parts }) => parts[0]?.kind === 'summary');
    const system = spoken('system', body.system).flatMap((part) =>
      'text' in part ? part.text : [],
    );
    return { system, messages: all.slice(Math.max(0, start)) };
  },

  append(body, text) {
    const last = objectsIn(body.messages)?.findLast(({ role }) => role === 'user');
    if (!last) return;
    const blocks =
      typeof last.content === 'string'
        ? [{ type: 'text', text: last.content }]
        : asList(last.content);
    last.content = [...blocks, { type: 'text', text }];
  },

  readReply(events) {
    const message = asRecord(
      events.find(({ type }) => type === 'message_start')?.message ?? events[0],
    );
    const streamed = events.map(({ delta }) => asText(asRecord(delta).text));
    const usage = asRecord(message.usage);
    return {
      parts: spoken('assistant', [...asList(message.content), ...streamed]),
      tokens: sumOfCounts(
        usage.input_tokens,
        usage.cache_read_input_tokens,
        usage.cache_creation_input_tokens,
      ),
    };
  },
};
