/** Finds the conversation that a request belongs to. */
import { idOf } from '../../ledger/ids.ts';
import { PROXY_HARNESS } from '../../sessions/records.ts';
import { meaningTerms } from '../../text/terms.ts';
import { asksForSummary, summaryStartIn, sumsUpTalk } from '../summaries.ts';
import { textOfItem, type Turn } from '../turn.ts';
import { promptsIn } from './align.ts';
import { changeOf, type Change } from './shrinking.ts';
import type { Thread } from './thread.ts';

export interface Recognition {
  thread: Thread;
  change: Change;
  /** The history that seemed to have shrunk is back, and `change` is against that. */
  isBack: boolean;
  /** The request is about the conversation, and no turn of it. */
  isAside?: boolean;
}

const SAME_ROLE = 0.6;
/** A request that shares nothing but has a summary can continue a conversation this recent. */
const SUMMARY_FOLLOWS_MS = 30 * 60_000;
/** A summary, and perhaps the assistant's nod to it. */
const MOST_INSERTED = 2;
const TELLING_REPLY = 30;
/** Instructions that agree in this many first words open with the same line. */
const OPENING_WORDS = 3;
/** A text that does not call itself a summary must share this many with the conversation. */
const SUMMARY_SHARED_WORDS = 3;

export function hashedWords(text: string): string[] {
  return [...new Set(meaningTerms(text.slice(0, 2000)))].map((word) => idOf(word).slice(0, 5));
}

export function compare(thread: Thread, turn: Turn): Recognition {
  const change = changeOf(thread, turn);
  const { before } = thread;
  const earlier = before && changeOf(before, turn);
  // Repeating what was dropped does not bring it back: it must stand where it stood.
  const isBack =
    earlier !== undefined &&
    earlier.matches.size > change.matches.size &&
    earlier.dropped.length < earlier.matches.size;
  return isBack ? { thread, change: earlier, isBack } : { thread, change, isBack };
}

/** Other instructions mean another job, unless the whole history comes along. */
function isSameJob(found: Recognition, turn: Turn): boolean {
  const { thread, change } = found;
  // Scripts put what they retrieve for each turn after a fixed line.
  const openingOf = (role: string[]): string => role.slice(0, OPENING_WORDS).join();
  const goesOn =
    turn.harness === PROXY_HARNESS &&
    change.matches.size > 1 &&
    isNextTurn(found) &&
    openingOf(turn.role) === openingOf(thread.roles[1]);
  const isWhole =
    change.dropped.length === 0 && promptsIn(change.takenBack) === 0 && change.matches.size > 1;
  return isWhole || goesOn || hasRole(thread, turn);
}

/** It goes back in the history only to have that part summed up. */
function isForSummary({ change }: Recognition, { items }: Turn): boolean {
  const last = items.at(-1);
  return (
    last?.kind === 'prompt' && promptsIn(change.takenBack) > 0 && asksForSummary(textOfItem(last))
  );
}

/** For a client that names its session. */
export function isSideRequest(found: Recognition, turn: Turn): boolean {
  const isOfAnyClient = turn.harness === PROXY_HARNESS;
  // If the client has really started afresh, its next request shows it.
  const isLoneMessage =
    turn.items.length === 1 && !found.change.hasSummary && promptsIn(found.thread.sent) > 1;
  return !isSameJob(found, turn) || (isOfAnyClient && (isLoneMessage || isForSummary(found, turn)));
}

function hasRole({ roles }: Thread, { role }: Turn): boolean {
  const own = new Set(role);
  return roles.some((other) => {
    const least = Math.min(own.size, other.length);
    return least === 0
      ? own.size === other.length
      : new Set(other).intersection(own).size / least >= SAME_ROLE;
  });
}

/** For a client that names no session. `threads` come newest first, which settles a tie. */
export function recognise(threads: Thread[], turn: Turn): Recognition | undefined {
  const keys = new Set(turn.items.map(({ key }) => key));
  const sharesAny = ({ sent, before }: Thread): boolean =>
    [sent, before?.sent ?? []].some((all) => all.some(({ key }) => keys.has(key)));
  const candidates = threads
    .filter(sharesAny)
    .map((thread) => compare(thread, turn))
    .filter((each) => isSameJob(each, turn))
    .sort(
      (a, b) =>
        Number(isNextTurn(b)) - Number(isNextTurn(a)) ||
        b.change.matches.size - a.change.matches.size ||
        departures(a.change) - departures(b.change),
    );
  const best = candidates.find((each) => isForSummary(each, turn) || follows(each.change, turn));
  return best ? { ...best, isAside: isForSummary(best, turn) } : bySummary(threads, turn);
}

/** An earlier run of the same script may have more of the request, but only this one is waiting for it. */
function isNextTurn({ change: { takenBack, gaps, end }, isBack }: Recognition): boolean {
  const isPlain = !isBack && takenBack.length === 0 && gaps.every(({ come }) => come.length === 0);
  return (
    isPlain &&
    end.come.length > 0 &&
    end.come.every(({ kind }) => kind !== 'reply') &&
    promptsIn(end.come) <= 1
  );
}

function departures({ dropped, takenBack }: Change): number {
  return dropped.length + takenBack.length;
}

function follows(
  { matches, gaps, end, dropped, takenBack, hasSummary }: Change,
  { items }: Turn,
): boolean {
  // A history that starts with a reply has plainly been cut, so any reply will do.
  const isTelling = [...matches.keys()].some(
    (item) => item.kind !== 'reply' || item.size >= TELLING_REPLY || item === items[0],
  );
  const inserted = gaps.flatMap(({ come }) => come).length;
  // Going further back than one message makes a conversation of its own, which both can go on from.
  if (!isTelling || promptsIn(takenBack) > 1 || inserted > MOST_INSERTED + takenBack.length)
    return false;
  // A retry brings no calls of its own. Another run of the same task does.
  const isAnotherRun =
    takenBack.some(({ kind }) => kind === 'result') && end.come.some(({ kind }) => kind === 'call');
  if (isAnotherRun) return false;
  if (dropped.length === 0 || hasSummary) return true;
  // A window keeps the latest turn, and goes on from it. A new conversation may merely open with the same words.
  return matches.size > 1 || items.length > 1;
}

function bySummary(threads: Thread[], turn: Turn): Recognition | undefined {
  const recent = threads.filter(
    (thread) =>
      Date.now() - thread.time < SUMMARY_FOLLOWS_MS &&
      thread.sent.length > 2 &&
      hasRole(thread, turn),
  );
  const [newest] = recent;
  if (!newest || !changeOf({ sent: newest.sent, context: newest.context }, turn).hasSummary)
    return undefined;
  const texts = [
    ...turn.context.map(({ draft }) => draft.text),
    ...turn.items.slice(0, MOST_INSERTED).map(textOfItem),
  ];
  const words = new Set(texts.flatMap(hashedWords));
  const shared = (thread: Thread): number => new Set(thread.words).intersection(words).size;
  const [thread = newest] = recent.toSorted((a, b) => shared(b) - shared(a));
  const isAlone =
    turn.items.length === 1 &&
    !turn.context.some(({ draft }) => summaryStartIn(draft.text) !== undefined);
  const needed = texts.some(sumsUpTalk) ? 1 : isAlone ? Infinity : SUMMARY_SHARED_WORDS;
  if (shared(thread) < needed) return undefined;
  const found = compare(thread, turn);
  return found.change.hasSummary && turn.items.length <= MOST_INSERTED + 1 ? found : undefined;
}
