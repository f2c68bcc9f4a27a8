/** How a harness's requests to its model read, for the proxy. */
import type { Json } from '../json.ts';
import type { Draft } from './reading/recorder.ts';

export type RequestHeaders = Record<string, string | undefined>;

export interface Sender {
  /** The id that its hooks and transcript know the session by. A subagent has its own, and a parent. */
  session: string;
  parent?: string;
}

export interface RequestDialect {
  /** Nothing for another client's request. */
  senderOf(headers: RequestHeaders): Sender | undefined;
  /** It is no turn of the conversation, such as a request for a title or a summary. */
  isAside(request: { headers: RequestHeaders; hasTools: boolean; lastWords: string }): boolean;
  /** Group 1 is the folder that the session runs in. */
  folderPattern: RegExp;
  /** A text in the person's place, as the transcript would have it. */
  readUser(text: string): Draft[];
  readCall(call: { name: string; callId: string; input: Json }): Draft[];
}
