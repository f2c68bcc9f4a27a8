/** Reads each request and reply into its session, and with `restore` or a budget, rewrites the request. */
import { MemoscopeError } from '../../shared/errors.ts';
import type { ProxyOptions, ProxyTotals } from '../../shared/proxy-views.ts';
import { withCommas } from '../../shared/text.ts';
import type { Context } from '../context.ts';
import { orNothing } from '../disk.ts';
import { load } from '../harnesses/reading/drafts.ts';
import { asList, isObject, type Json } from '../json.ts';
import { idOf } from '../ledger/ids.ts';
import { isPurgedSession } from '../purging/purged.ts';
import { refreshTallies } from '../receipts/tally.ts';
import { readSettings } from '../settings.ts';
import { eventsIn, parseExactly, textOfBody, type Body } from './bodies.ts';
import { dropOldOutputs } from './expiry.ts';
import type { Format, Request } from './formats/format.ts';
import { formatOf } from './formats/index.ts';
import { saveOutputs } from './outputs.ts';
import { isRewriting, type SeenRequest } from './protocol.ts';
import { isOfUnreadProject, moveOn, withoutCredentials } from './record.ts';
import { restorationFor } from './restore.ts';
import { advance, continueChain, extend, journalFor, noteTrim } from './threads/advance.ts';
import type { Recognition } from './threads/recognise.ts';
import { followThreads } from './threads/threads.ts';
import { tokensOf, tokensOfText } from './tokens.ts';
import { stubsFor, type Stub } from './trim.ts';
import { turnOf, type Dialects, type Turn } from './turn.ts';

/** Below this share of the budget, not even the rounding of a trim's sums can reach it. */
const UNTRIMMED = 0.9;

export interface Observation {
  /** What to send in place of the client's body. */
  body?: string;
  counts: ProxyTotals;
  note?: string;
  onReply?: (body: Body) => Promise<void>;
}

export interface Observer {
  observe(request: SeenRequest): Promise<Observation>;
  /** Saves what a restart needs, and brings the inbox up to date. */
  settle(): void;
}

interface Reading {
  format: Format;
  body: Json;
  request: Request;
  turn: Turn;
  credentials: string[];
  /** In tokens: of all that reaches the model, and of the part outside the messages. */
  size: number;
  fixed: number;
}

export function createObserver(
  context: Context,
  dialects: Dialects,
  options: ProxyOptions,
): Observer {
  const { store } = context;
  const threads = followThreads(context, options.scope);

  function read({ url, headers, body: bytes, credentials }: SeenRequest): Reading {
    const format = formatOf('POST', url);
    // A parser's own message would quote the body.
    const body = orNothing<unknown>(() =>
      (isRewriting(options) ? parseExactly : JSON.parse)(textOfBody(bytes)),
    );
    const request = isObject(body) ? format?.read(body) : undefined;
    if (!format || !isObject(body) || !request)
      throw new MemoscopeError('invalid', 'Its body is not a request of that API.');
    const turn = turnOf(dialects, request, headers, asList(body.tools).length > 0);
    const fixed = tokensOf([request.system, body.tools]);
    const size = request.messages.reduce((sum, { value }) => sum + tokensOf(value), fixed);
    return { format, body, request, turn, credentials, size, fixed };
  }

  async function follow(
    reading: Reading,
    found: Recognition,
    stubs: Stub[],
    sizeAfter: number,
  ): Promise<{ added?: string; receipts: number }> {
    const { thread } = found;
    const { turn, credentials } = reading;
    const records = await moveOn(store, thread, credentials, (journal) => {
      if (turn.isChained) return continueChain(thread, turn, journal);
      const savings = new Map(stubs.map(({ output, saved }) => [output, saved]));
      noteTrim(advance(found, turn, journal), savings, sizeAfter, journal);
    });
    const receipts = records.filter(({ kind }) => kind === 'compaction').length;

    const restoration =
      options.restore && thread.parent === undefined && !reading.request.isClosed
        ? store.read(() => restorationFor(context, thread, turn))
        : undefined;
    const isNew = restoration !== undefined && idOf(restoration.memories) !== thread.given;
    if (isNew) {
      await moveOn(store, thread, credentials, (journal) => {
        thread.given = idOf(restoration.memories);
        journal.add(load(restoration.memories));
      });
    }
    // An upstream that keeps the history keeps what was added to it, too.
    const isKept = turn.isChained && thread.accepted === thread.given;
    return { added: isKept ? undefined : restoration?.text, receipts };
  }

  function replyTaker(
    { format, turn, credentials }: Reading,
    { thread }: Recognition,
  ): Observation['onReply'] {
    const { turns } = thread;
    return async (body) => {
      const reply = orNothing(() => format.readReply(eventsIn(textOfBody(body))));
      if (!reply || thread.turns !== turns) return;
      Object.assign(thread, { responseId: reply.id, accepted: thread.given });
      threads.touch(thread);
      await moveOn(store, thread, credentials, (journal) => {
        // The upstream's own summary takes effect with the request that sends it back.
        extend(thread, turn.itemsOf(reply.parts.filter(({ kind }) => kind !== 'summary')), journal);
        const [first] = journal.records;
        if (first) first.tokens = reply.tokens;
      });
    };
  }

  return {
    async observe(seen) {
      const reading = read(seen);
      const { format, body, request, turn, size, fixed, credentials } = reading;
      const counts = {
        requests: 1,
        tokensReceived: Math.round(size),
        tokensSent: Math.round(size),
        receipts: 0,
      };
      const found = await threads.find(turn);
      if (!found) return { counts };
      const { thread, isAside } = found;
      if (isOfUnreadProject(store, thread)) {
        threads.forget(thread);
        return { counts };
      }
      if (isPurgedSession(store, thread.session)) {
        // Its client sends all of it again, so it is followed, or the next request would start a new session.
        if (turn.isChained) continueChain(thread, turn, journalFor(thread));
        else if (!isAside) advance(found, turn, journalFor(thread));
        return { counts, onReply: isAside ? undefined : replyTaker(reading, found) };
      }

      // A request for a summary is trimmed too: it repeats the conversation, and shares its cache.
      const room = options.budget ?? Infinity;
      const reserved = options.restore ? readSettings(store).budget : 0;
      const stubs =
        size + reserved > room * UNTRIMMED
          ? stubsFor(request.messages, fixed + reserved, room)
          : [];
      const outputs = stubs.map(({ id, output }) => ({
        id,
        text: withoutCredentials(output.text, credentials),
      }));
      if (stubs.length > 0) await saveOutputs(store, thread.session, outputs);
      const trimmed = stubs.reduce((left, { saved }) => left - saved, size);
      const { added, receipts = 0 } = isAside ? {} : await follow(reading, found, stubs, trimmed);

      for (const { output, text } of stubs) output.replace(text);
      if (added !== undefined) format.append(body, added);
      const tokensSent = Math.round(trimmed + tokensOfText(added ?? ''));
      return {
        body: stubs.length > 0 || added !== undefined ? JSON.stringify(body) : undefined,
        counts: { ...counts, tokensSent, receipts },
        note:
          tokensSent > room
            ? `A request went out above ${withCommas(room)} tokens: what is left is not old tool output that can be trimmed.`
            : undefined,
        onReply: isAside ? undefined : replyTaker(reading, found),
      };
    },
    settle() {
      store.writeUnsynced(() => threads.save());
      refreshTallies(store);
      dropOldOutputs(store);
    },
  };
}
