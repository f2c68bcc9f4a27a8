/** The observer without the relay, and a client that keeps a history. */
import type { ProxyOptions } from '../../../shared/proxy-views.ts';
import { worldWith } from '../../testing/world.ts';
import { createObserver } from '../observer.ts';
import { loadDialects } from '../turn.ts';
import { CHAT, type Said, type Wire } from './wire.ts';

export const SYSTEM = 'You help to maintain the billing service of a small web shop.';
export const RULE = 'Never log customer email addresses.';

const TOPICS = 'invoice refund coupon basket parcel ledger catalogue voucher tariff stock'.split(
  ' ',
);

export const question = (turn: number) =>
  `What does the ${TOPICS[turn % TOPICS.length]} job do in step ${turn}?`;
export const answer = (turn: number) =>
  `In step ${turn} it sorts the ${TOPICS[turn % TOPICS.length]} rows by date.`;

/** Finished turns, of which the first states the rule. */
export function talk(turns: number, opening = RULE): Said[] {
  return Array.from({ length: turns }, (_, turn) => [
    { user: turn === 0 ? opening : question(turn) },
    { assistant: answer(turn) },
  ]).flat();
}

interface Sending {
  system?: string;
  reply?: string;
  replyId?: string;
  extra?: object;
}

export type ObservedWorld = Awaited<ReturnType<typeof observedWorld>>;

export async function observedWorld({
  wire = CHAT as Wire,
  session = undefined as string | undefined,
  ...options
}: Partial<ProxyOptions> & { wire?: Wire; session?: string } = {}) {
  const world = await worldWith({ 'CLAUDE.md': '# Shop\n' });
  const dialects = await loadDialects();
  const start = () =>
    createObserver(world.context, dialects, {
      upstream: '',
      port: 0,
      restore: false,
      budget: null,
      scope: world.scope(),
      ...options,
    });
  let observer = start();
  const bytesOf = (value: object) => ({ bytes: Buffer.from(JSON.stringify(value)) });

  /** Gives the body as the upstream would get it. */
  async function send(history: Said[], { system = SYSTEM, reply, replyId, extra }: Sending = {}) {
    const body = bytesOf({ ...wire.request(history, system), ...extra });
    const headers = { 'x-memoscope-session': session };
    const seen = await observer.observe({ url: wire.path, headers, credentials: [], body });
    if (reply !== undefined) await seen.onReply?.(bytesOf(wire.reply(reply, replyId)));
    return seen.body ?? body.bytes.toString();
  }

  /** Sends a request wherever the model speaks next, with what `view` leaves of the history. */
  async function play(history: Said[], view = (all: Said[]) => all, from = 0) {
    const sent: string[] = [];
    for (const [index, said] of history.entries()) {
      if (index < from || !('assistant' in said || 'call' in said)) continue;
      const reply = 'assistant' in said ? said.assistant : '';
      sent.push(await send(view(history.slice(0, index)), { reply }));
    }
    return sent;
  }

  const receipts = () => (observer.settle(), world.run('receipts', {}));
  return {
    ...world,
    send,
    play,
    receipts,
    restart() {
      observer.settle();
      observer = start();
    },
    triggers: async () => (await receipts()).map(({ trigger }) => trigger),
    pending: async () =>
      ((await receipts()).at(-1)?.items ?? []).flatMap(({ pending, text }) =>
        pending ? text : [],
      ),
    sessions: async () => (await world.run('sessions', {})).rows,
  };
}
