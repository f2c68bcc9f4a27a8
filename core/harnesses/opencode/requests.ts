import type { RequestDialect } from '../requests.ts';
import { readCall, readPart } from './parts.ts';

/** It puts this question before its summary, which is in the assistant's place. */
const BEFORE_A_SUMMARY = 'What did we do so far?';

export const requests: RequestDialect = {
  senderOf: ({ 'x-opencode-session-id': session, 'x-opencode-parent-session-id': parent }) =>
    session === undefined ? undefined : { session, parent },
  isAside: ({ hasTools }) => !hasTools,
  folderPattern: /^\s*Working directory: (.+)/m,
  readUser: (text) =>
    text === BEFORE_A_SUMMARY
      ? [{ kind: 'summary', text: '' }]
      : (readPart({ type: 'text', text }, 'user', '') ?? []),
  readCall: ({ name, callId, input }) => readCall({ tool: name, callId }, input, ''),
};
