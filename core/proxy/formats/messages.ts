/** Anthropic's Messages API. */
import { asList, asName, asRecord, asText, sumOfCounts, type Json } from '../../json.ts';
import {
  callOf,
  objectsIn,
  outputOf,
  roleOf,
  spoken,
  type Format,
  type Remedy,
  type Part,
} from './format.ts';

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

/** Results for calls that the model's code made may have nothing beside them. */
function isAnsweringCode(all: Json[]): boolean {
  return blocksOf(all.findLast(({ role }) => role === 'assistant') ?? {}).some(
    ({ type, caller }) => type === 'tool_use' && (asRecord(caller).type ?? 'direct') !== 'direct',
  );
}

/** Newer models bind a thinking block to all that stood before it, and take a request that has none. */
const WITHOUT_THINKING: Remedy = {
  apply(body) {
    body.messages = (objectsIn(body.messages) ?? []).flatMap((message) => {
      if (!Array.isArray(message.content)) return message;
      const content = blocksOf(message).filter(({ type }) => !asText(type).endsWith('thinking'));
      return content.length > 0 ? { ...message, content } : [];
    });
  },
  note: 'A request was sent again without its thinking blocks, which this model refuses once text before them has changed.',
};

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
    return {
      system,
      messages: all.slice(Math.max(0, start)),
      continues: asName(asRecord(body.thread).previous_message_id),
      isClosed: isAnsweringCode(all.map(({ value }) => value)),
    };
  },

  // The next request lacks this text, so a cache entry that ended after it would never be hit.
  append(body, text) {
    const all = objectsIn(body.messages) ?? [];
    const index = all.findLastIndex((each) => each.role === 'user' && blocksOf(each).length > 0);
    const [last, ...later] = index < 0 ? [] : all.slice(index);
    if (!last) return;
    const blocks = blocksOf(last);
    // A mark on the whole request stands for one on its last block.
    for (const marked of [...later.flatMap(blocksOf), body].filter((each) => each.cache_control)) {
      (blocks.at(-1) as Json).cache_control ??= marked.cache_control;
      delete marked.cache_control;
    }
    last.content = [...blocks, { type: 'text', text }];
  },

  remedyFor: (refusal) =>
    refusal.includes('bound to a different conversation') ? WITHOUT_THINKING : undefined,

  readReply(events) {
    const message = asRecord(
      events.find(({ type }) => type === 'message_start')?.message ?? events[0],
    );
    const streamed = events.map(({ delta }) => asText(asRecord(delta).text));
    const usage = asRecord(message.usage);
    return {
      id: asName(message.id),
      parts: spoken('assistant', [...asList(message.content), ...streamed]),
      tokens: sumOfCounts(
        usage.input_tokens,
        usage.cache_read_input_tokens,
        usage.cache_creation_input_tokens,
      ),
    };
  },
};
