/** A conversation in the same words for every harness. Its JSON is part of the stored format. */

import type { Trigger } from '../../shared/session-views.ts';

interface Base {
  /** The harness's own id where it has one. Reading the same thing again gives the same id. */
  id: string;
  time: number;
  /** The context in use when the model wrote this. */
  tokens?: number;
}

/** The person's words, with the harness's wrappers taken off. */
export interface Prompt extends Base {
  kind: 'prompt';
  text: string;
  /**
   * `answer` came back inside a tool's result. `queued` was typed mid-turn, and may turn up again as
   * an ordinary prompt. `plan` was written by the agent and approved by the person.
   */
  form?: 'answer' | 'queued' | 'plan';
  question?: string;
  /** What it was sent in reply to. Of two prompts with one parent, the first is a dead branch. */
  parent?: string;
}

/** `task` is a parent agent's brief to a subagent. `summary` belongs to the compaction before it. */
interface Message extends Base {
  kind: 'reply' | 'task' | 'summary';
  text: string;
}

/** Text in the person's place that is not theirs: a skill, a command's echo, an interruption. */
interface Notice extends Base {
  kind: 'notice';
  label: string;
  text: string;
}

export interface Call extends Base {
  kind: 'call';
  action: 'shell' | 'edit' | 'read' | 'mcp' | 'agent' | 'other';
  /** The harness's name for the tool. */
  tool: string;
  /** The id that its result, its subagent and hooks know it by. */
  callId: string;
  /** The command, the file's path, or a few words on what was asked. */
  text: string;
  /** For an edit, the new and the old text. For any other call, `added` is its arguments. */
  added?: string;
  removed?: string;
}

export interface Result extends Base {
  kind: 'result';
  callId: string;
  text: string;
  isError?: true;
  /** The harness's id of the subagent that the call started. */
  subagent?: string;
  /** The call read memory, so its output was kept at length. */
  recalledBy?: 'shell' | 'tool';
}

/** Text that the harness put into the context: a file's, or without a path a hook's. */
interface Load extends Base {
  kind: 'load';
  path?: string;
  text: string;
  /** Only the path was sent. */
  isMention?: true;
}

export interface Compaction extends Base {
  kind: 'compaction';
  trigger?: Trigger;
  tokensBefore?: number;
  tokensAfter?: number;
  /** Without this, a readable summary is expected to follow. */
  summary?: 'encrypted' | 'none';
  /** The earlier records that the model is still sent, by `messageIdOf`. */
  carried: string[];
  /** Where a harness names only the first of them, that one. All from it on are carried. */
  carriedFrom?: string;
  /** Earlier messages of the person that are still sent, but cut short or without their ids. */
  carriedTexts?: string[];
  /** The harness lists nothing, but is known to send the person's earlier messages again. */
  keepsPrompts?: true;
  /** The proxy names what went, and all else that the model had is carried. */
  dropped?: string[];
  /** The calls whose output was cleared, or replaced by a stub. */
  cleared?: string[];
}

/** The person took back a queued message with this text, or their last turns. */
interface Withdrawal extends Base {
  kind: 'withdrawal';
  text?: string;
  turns?: number;
  /** Records of the proxy that turned out to be no part of the conversation. */
  ids?: string[];
}

export type SessionRecord =
  Prompt | Message | Notice | Call | Result | Load | Compaction | Withdrawal;

/** What is known of a session. Later readings add to it. */
export interface SessionFacts {
  /** The harness's own id. A subagent has one of its own. */
  nativeId: string;
  title?: string;
  /** For a subagent: its parent's id, and the call that started it. */
  parent?: string;
  parentCall?: string;
  /** For a fork that does not copy the history, the session that has it. */
  forkOf?: string;
  contextWindow?: number;
}

/** One message of a harness can make several records: `id`, `id#1`, `id#2`. */
export function messageIdOf({ id }: Pick<Base, 'id'>): string {
  const mark = id.indexOf('#');
  return mark < 0 ? id : id.slice(0, mark);
}

/** The ids of records that a hook saw start so. */
export const SIGHTED = 'hook:';

/** And those that the proxy saw. A compaction with a summary is one that a transcript may have too. */
export const PROXIED = 'proxy:';
export const PROXIED_SUMMARY = `${PROXIED}summary-`;
/** The harness of a client that the proxy does not know. */
export const PROXY_HARNESS = 'proxy';

/** Stands in for a harness in the record of what an MCP client was given. That is no conversation. */
export const MCP_HARNESS = 'mcp';

/** The ids of the records that this one takes back. */
export function withdrawnBy(record: SessionRecord): string[] {
  return (record.kind === 'withdrawal' && record.ids) || [];
}
