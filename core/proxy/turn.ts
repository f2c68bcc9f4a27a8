/** A request as a conversation: who sent it, and the items that can be followed into the next. */
import { excerpt } from '../../shared/text.ts';
import { HARNESSES } from '../harnesses/index.ts';
import { callWithArguments, load, prompt, reply, result } from '../harnesses/reading/drafts.ts';
import { takeInjections } from '../harnesses/reading/elements.ts';
import { toJson } from '../json.ts';
import type { Draft } from '../harnesses/reading/recorder.ts';
import type { RequestDialect, RequestHeaders, Sender } from '../harnesses/requests.ts';
import { idOf } from '../ledger/ids.ts';
import { PROXY_HARNESS } from '../sessions/records.ts';
import { meaningTerms } from '../text/terms.ts';
import type { Part, Request } from './formats/format.ts';
import { opensAsSummary, summaryStartIn } from './summaries.ts';

export interface Item {
  /** The same in every request that repeats it. */
  key: string;
  kind: 'prompt' | 'reply' | 'call' | 'result' | 'summary';
  /** In characters. */
  size: number;
  part: Part;
  /** Made only for an item that turns out to be new. */
  drafts(): Draft[];
}

export interface Turn extends Pick<Request, 'continues'> {
  harness: string;
  /** Unknown for a client that names no session. */
  sender?: Sender;
  folder?: string;
  isAside: boolean;
  /** The upstream keeps the history, so the request has only what is new. */
  isChained: boolean;
  /** Hashed words from the start of its instructions. A request for a title or a verdict has others. */
  role: string[];
  items: Item[];
  /** Instructions and injected text. */
  context: { key: string; draft: Draft & { text: string } }[];
  itemsOf(parts: Part[]): Item[];
}

const SESSION_HEADER = 'x-memoscope-session';
/** How a client without tool calls sends a tool's output in the person's place. */
const TOOL_OUTPUT =
  /^\s*(?:Observation:|(?:Tool|Function) (?:[Oo]utput|[Rr]esults?|[Rr]esponse):|<(?:observation|(?:tool|function)_(?:output|results?|response))[\s>])/;
const ROLE_LENGTH = 1500;
const ROLE_WORDS = 40;

const ANY_CLIENT: Pick<RequestDialect, 'readUser' | 'readCall'> = {
  readUser(text) {
    if (TOOL_OUTPUT.test(text)) return load(text);
    const { rest, loads } = takeInjections(text);
    return [...prompt(rest.trim()), ...loads];
  },
  readCall: ({ name, callId, input }) => [
    callWithArguments(
      { tool: name, callId },
      'mcp',
      input,
      excerpt(`${name} ${toJson(input)}`, 200),
    ),
  ],
};

export type Dialects = Map<string, RequestDialect>;

export async function loadDialects(): Promise<Dialects> {
  const dialects: Dialects = new Map();
  for (const harness of HARNESSES)
    if (harness.requests) dialects.set(harness.id, await harness.requests());
  return dialects;
}

export function turnOf(
  dialects: Dialects,
  request: Request,
  headers: RequestHeaders,
  hasTools: boolean,
): Turn {
  const [harness = PROXY_HARNESS, dialect] =
    [...dialects].find(([, each]) => each.senderOf(headers)) ?? [];
  const named = headers[SESSION_HEADER] ?? request.conversation;
  const parts = request.messages.flatMap((message) => message.parts);
  const textsOf = (kind: 'system' | 'user'): string[] =>
    parts.flatMap((part) => (part.kind === kind ? part.text : []));
  const [system, user] = [[...request.system, ...textsOf('system')], textsOf('user')];
  // A known harness's own instructions are no part of a conversation, but what hooks added to them is.
  const loads = system.flatMap((text) => (dialect ? takeInjections(text).loads : load(text)));
  const itemsOf = (own: Part[]): Item[] =>
    own.flatMap((part) => itemsOfPart(part, dialect ?? ANY_CLIENT, loads));
  const items = itemsOf(parts);

  return {
    harness,
    sender: dialect?.senderOf(headers) ?? (named ? { session: excerpt(named, 100) } : undefined),
    folder:
      dialect &&
      [...system, ...user.slice(0, 10)]
        .values()
        .map((text) => dialect.folderPattern.exec(text)?.[1]?.trim())
        .find(Boolean),
    isAside: dialect?.isAside({ headers, hasTools, lastWords: user.at(-1) ?? '' }) ?? false,
    isChained: request.continues !== undefined || request.conversation !== undefined,
    continues: request.continues,
    role: roleOf(system),
    items,
    context: loads.flatMap((draft) =>
      draft.kind === 'load' ? { key: keyOf('context', draft.text), draft } : [],
    ),
    itemsOf,
  };
}

function roleOf(system: string[]): string[] {
  const own = system.map((text) =>
    text.slice(0, Math.min(ROLE_LENGTH, summaryStartIn(text) ?? Infinity)),
  );
  const words = [...new Set(meaningTerms(own.join('\n').slice(0, ROLE_LENGTH)))];
  return words.slice(0, ROLE_WORDS).map((word) => idOf(word).slice(0, 4));
}

function keyOf(...parts: string[]): string {
  return idOf(...parts).slice(0, 12);
}

/** Text that was injected into the person's message goes to `loads`. */
function itemsOfPart(part: Part, dialect: typeof ANY_CLIENT, loads: Draft[]): Item[] {
  const said = (kind: Item['kind'], text: string, drafts: Draft[]): Item => ({
    key: keyOf(kind, text.trim()),
    kind,
    size: text.length,
    part,
    drafts: () => drafts,
  });
  switch (part.kind) {
    case 'system':
      return [];
    case 'assistant':
      return [said('reply', part.text, reply(part.text))];
    case 'summary':
      return [said('summary', part.text, [{ kind: 'summary', text: part.text }])];
    case 'user':
      return dialect.readUser(part.text).flatMap((draft) => {
        if (draft.kind === 'load') loads.push(draft);
        return draft.kind === 'prompt' || draft.kind === 'summary'
          ? said(draft.kind, draft.text, [draft])
          : [];
      });
    case 'call':
      return [
        {
          key: keyOf('call', part.callId, part.name),
          kind: 'call',
          size: 0,
          part,
          drafts: () => dialect.readCall(part),
        },
      ];
    case 'result': {
      const { callId, text, isError } = part;
      return [
        {
          key: keyOf('result', callId),
          kind: 'result',
          size: text.length,
          part,
          drafts: () => [result(callId, text, isError)],
        },
      ];
    }
  }
}

export function textOfItem(item: Item): string {
  return 'text' in item.part ? item.part.text : '';
}

export function isSpeech({ kind }: Item): boolean {
  return kind !== 'call' && kind !== 'result';
}

export function isSummary(item: Item): boolean {
  return item.kind === 'summary' || (isSpeech(item) && opensAsSummary(textOfItem(item)));
}
