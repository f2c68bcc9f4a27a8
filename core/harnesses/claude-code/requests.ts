import type { RequestDialect } from '../requests.ts';
import { readSpeech, SUMMARY_OPENING, unwrapSummary } from './speech.ts';
import { readCall } from './tools.ts';

/** Its requests for a summary and for a suggested next prompt carry the whole conversation and its tools. */
const ASIDE =
  /^(?:CRITICAL: Respond with TEXT ONLY|Your task is to create a detailed summary|\[SUGGESTION MODE)/;

export const requests: RequestDialect = {
  senderOf({ 'x-claude-code-session-id': session, 'x-claude-code-agent-id': agent }) {
    if (session === undefined) return undefined;
    return agent === undefined ? { session } : { session: agent, parent: session };
  },
  isAside: ({ hasTools, lastWords }) => !hasTools || ASIDE.test(lastWords),
  folderPattern: /^\W*(?:Primary w|W)orking directory: (.+)/m,
  readUser: (text) =>
    SUMMARY_OPENING.test(text)
      ? [{ kind: 'summary', text: unwrapSummary(text) }]
      : readSpeech(text, {}),
  readCall: ({ name, callId, input }) => readCall({ name, id: callId, input }),
};
