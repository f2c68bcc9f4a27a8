/**
 * Chooses the tool output to replace with stubs. It replays the conversation's growth, so the choice follows
 * from the request alone: a longer one has the same stubs until it passes the budget again.
 */
import { idOf } from '../ledger/ids.ts';
import type { Message, Output } from './formats/format.ts';
import { tokensOf, tokensOfText } from './tokens.ts';

export interface Stub {
  output: Output;
  id: string;
  text: string;
  saved: number;
}

/** A step trims down to this share, so that many turns go by before the next. */
const LOW_WATER = 0.6;
/** A step that cannot reach the budget must free this share, or it would come with every turn. */
const WORTHWHILE = 0.1;
/** Instructions change by a date or a branch's name. Counted in steps of this share, that rarely moves a trim. */
const GRAIN = 1 / 32;
const LEAST_SAVED = 30;
const EXPAND_TOOL = /memoscope.*expand$|^expand$/;

function stubFor(output: Output): Stub | undefined {
  const id = idOf('output', output.text).slice(0, 12);
  const text = `[Output stored. Memoscope tool: expand ${id}]`;
  const saved = tokensOfText(output.text) - tokensOfText(text);
  return saved >= LEAST_SAVED ? { output, id, text, saved } : undefined;
}

/** `fixed` is the size of all but the messages. */
export function stubsFor(messages: Message[], fixed: number, budget: number): Stub[] {
  const chosen: Stub[] = [];
  /** Known not to be to `expand`. Where the upstream keeps the history, a result comes without its call. */
  const otherCalls = new Set<string>();
  /** Output that the model has answered, oldest first, and output that it has yet to see. */
  let [seen, unseen]: [Stub[], Stub[]] = [[], []];
  let size = Math.ceil(fixed / (budget * GRAIN)) * budget * GRAIN;
  let reclaimable = 0;
  const take = (stub: Stub): void => {
    chosen.push(stub);
    size -= stub.saved;
  };

  const settle = (): void => {
    if (size <= budget) return;
    if (size - reclaimable <= budget || reclaimable >= budget * WORTHWHILE) {
      let count = 0;
      for (const stub of seen) {
        if (size <= budget * LOW_WATER) break;
        take(stub);
        reclaimable -= stub.saved;
        count += 1;
      }
      seen = seen.slice(count);
    }
    // What the agent has just asked to have back must reach it, or it would ask for ever.
    const large = unseen.filter(
      ({ saved, output }) => saved >= budget * WORTHWHILE && otherCalls.has(output.callId),
    );
    for (const stub of large.sort((a, b) => b.saved - a.saved)) {
      if (size <= budget) break;
      take(stub);
      unseen = unseen.filter((each) => each !== stub);
    }
  };

  // A request went out wherever the model's turn follows another's.
  let isModelsTurn = false;
  for (const { value, parts } of messages) {
    const isModels: boolean =
      parts.length > 0 ? parts.some(({ kind }) => kind === 'assistant' || kind === 'call') : true;
    if (isModels && !isModelsTurn) {
      settle();
      for (const stub of unseen.splice(0)) {
        seen.push(stub);
        reclaimable += stub.saved;
      }
    }
    isModelsTurn = isModels;
    size += tokensOf(value);
    for (const part of parts) {
      if (part.kind === 'call' && !EXPAND_TOOL.test(part.name)) otherCalls.add(part.callId);
      const stub = part.kind === 'result' ? stubFor(part) : undefined;
      if (stub) unseen.push(stub);
    }
  }
  settle();
  return chosen;
}
