/** OpenAI's Responses API. */
import { asCount, asName, asRecord, asText, textOf, type Json } from '../../json.ts';
import {
  callOf,
  objectsIn,
  outputOf,
  roleOf,
  spoken,
  type Format,
  type Output,
  type Part,
} from './format.ts';

function partsOf(item: Json): Part[] {
  const type = asName(item.type) ?? 'message';
  if (type === 'message') return spoken(roleOf(item), item.content);
  if (type === 'compaction') return [{ kind: 'summary', text: '' }];
  if (type === 'shell_call_output') return [shellOutputOf(item)];
  if (type.endsWith('_call_output')) return [outputOf(item.call_id ?? item.id, item, 'output')];
  if (!type.endsWith('_call')) return [];
  const name = [asText(item.namespace).replace(/__$/, ''), asName(item.name) ?? type]
    .filter(Boolean)
    .join('__');
  return [callOf(item.call_id ?? item.id, name, item.arguments ?? item.input ?? item.action)];
}

/** A part for each command, with its two streams and its outcome. */
function shellOutputOf(item: Json): Output {
  const commands = objectsIn(item.output) ?? [];
  return {
    ...outputOf(item.call_id, item, 'output'),
    text: textOf(commands.flatMap(({ stdout, stderr }) => [stdout, stderr])),
    replace(text) {
      item.output = commands.map((each, index) => ({
        ...each,
        stdout: index === 0 ? text : '',
        stderr: '',
      }));
    },
  };
}

function inputOf({ input = [] }: Json): Json[] | undefined {
  return typeof input === 'string' ? [{ role: 'user', content: input }] : objectsIn(input);
}

export const responses: Format = {
  path: /\/responses$/,

  read(body) {
    const messages = inputOf(body)?.map((value) => ({ value, parts: partsOf(value) }));
    return (
      messages && {
        system: [asName(body.instructions) ?? []].flat(),
        messages,
        continues: asName(body.previous_response_id),
        conversation: asName(body.conversation) ?? asName(asRecord(body.conversation).id),
        isClosed: messages.at(-1)?.value.type === 'compaction_trigger',
      }
    );
  },

  append(body, text) {
    body.input = [
      ...(inputOf(body) ?? []),
      { type: 'message', role: 'user', content: [{ type: 'input_text', text }] },
    ];
  },

  readReply(events) {
    const response = asRecord(events.findLast((event) => event.response)?.response ?? events[0]);
    const streamed = events
      .filter(({ type }) => type === 'response.output_item.done')
      .map(({ item }) => asRecord(item));
    return {
      id: asName(response.id),
      parts: (streamed.length > 0 ? streamed : (objectsIn(response.output) ?? [])).flatMap(partsOf),
      tokens: asCount(asRecord(response.usage).input_tokens),
    };
  },
};
