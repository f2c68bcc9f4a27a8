/** Anthropic's Messages API. */
import { asList, asRecord, asText, sumOfCounts, type Json } from '../../json.ts';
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

function blocksOf({ content }: Json): Json[] {
  return typeof content === 'string'
    ? [{ type: 'text', text: content }]
    : (objectsIn(content) ?? []);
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

  // The next request lacks this text, so a cache entry that ended after it would never be hit.
  append(body, text) {
    const last = objectsIn(body.messages)?.findLast(
      (message) => message.role !== 'assistant' && blocksOf(message).length > 0,
    );
    if (!last) return;
    const blocks = blocksOf(last);
    // A mark on the whole request stands for one on its last block.
    if (body.cache_control) (blocks.at(-1) as Json).cache_control ??= body.cache_control;
    delete body.cache_control;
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
