/** The model APIs in one set of words. */
import { asList, asRecord, asText, isObject, parseJson, textOf, type Json } from '../../json.ts';

export interface Output {
  kind: 'result';
  callId: string;
  text: string;
  isError: boolean;
  /** Puts another text in its place, in the request's body. */
  replace(text: string): void;
}

/** A summary without a text is encrypted. */
export type Part =
  | { kind: 'system' | 'user' | 'assistant' | 'summary'; text: string }
  | { kind: 'call'; callId: string; name: string; input: Json }
  | Output;

export interface Message {
  /** As the body has it, which is what its size is taken from. */
  value: unknown;
  parts: Part[];
}

export interface Request {
  /** Instructions that stand outside the list of messages. */
  system: string[];
  messages: Message[];
  /** The response that it continues, where the upstream keeps the history. */
  continues?: string;
  /** The upstream's own id of a conversation that it keeps. */
  conversation?: string;
  /** The API would refuse it with any text added. */
  isClosed?: boolean;
}

interface Reply {
  id?: string;
  parts: Part[];
  /** The size of the request, as the upstream counted it. */
  tokens?: number;
}

export interface Remedy {
  apply(body: Json): void;
  note: string;
}

export interface Format {
  path: RegExp;
  /** Nothing for a body of another shape. */
  read(body: Json): Request | undefined;
  /** Adds text after all else, where it leaves the cached part of the prompt as it was. */
  append(body: Json, text: string): void;
  /** Where the upstream refused a body for what rewriting did to it. */
  remedyFor?(refusal: string): Remedy | undefined;
  /** The events of a stream, or the one object of a plain response. */
  readReply(events: Json[]): Reply;
}

export function spoken(kind: 'system' | 'user' | 'assistant', content: unknown): Part[] {
  const blocks = typeof content === 'string' ? [content] : asList(content);
  // A client may send back as one text what it received as several.
  const texts =
    kind === 'assistant' ? [textOf(blocks, '')] : blocks.map((block) => textOf([block]));
  return texts.filter((text) => text.trim() !== '').map((text) => ({ kind, text }));
}

export function roleOf({ role }: Json): 'system' | 'user' | 'assistant' {
  return role === 'user' || role === 'assistant' ? role : 'system';
}

export function callOf(callId: unknown, name: unknown, given: unknown): Part {
  const input = typeof given === 'string' ? (parseJson(given) ?? given) : given;
  return {
    kind: 'call',
    callId: asText(callId),
    name: asText(name),
    input: isObject(input) ? input : { input },
  };
}

/** The output is `owner[key]`: a text, or blocks, of which those that are no text stay as they are. */
export function outputOf(callId: unknown, owner: Json, key: string): Output {
  const isText = (block: unknown): boolean => typeof asRecord(block).text === 'string';
  return {
    kind: 'result',
    callId: asText(callId),
    text: textOf(owner[key]),
    isError: owner.is_error === true,
    replace(text) {
      const blocks = asList(owner[key]);
      // The last is the one that may mark the end of the cache.
      const last = blocks.findLast(isText);
      if (!isObject(last)) owner[key] = text;
      else
        owner[key] = blocks
          .filter((block) => block === last || !isText(block))
          .map((block) => (block === last ? { ...last, text } : block));
    },
  };
}

export function objectsIn(list: unknown): Json[] | undefined {
  return Array.isArray(list) && list.every(isObject) ? list : undefined;
}
