import { asName, asRecord, parseJson, type Json } from '../../json.ts';
import type { RequestDialect, RequestHeaders } from '../requests.ts';
import { readMessage, SUMMARY_PREAMBLE } from './messages.ts';
import { readCall } from './tools.ts';

function turnOf(headers: RequestHeaders): Json {
  return asRecord(parseJson(headers['x-codex-turn-metadata'] ?? ''));
}

export const requests: RequestDialect = {
  senderOf(headers) {
    const turn = turnOf(headers);
    const [session, root] = [asName(turn.thread_id), asName(turn.session_id)];
    return session === undefined
      ? undefined
      : { session, parent: root === session ? undefined : root };
  },
  isAside: ({ headers }) => (turnOf(headers).request_kind ?? 'turn') !== 'turn',
  folderPattern: /<cwd>([^<\n]+)/,
  readUser: (text) =>
    SUMMARY_PREAMBLE.test(text)
      ? [{ kind: 'summary', text: text.replace(SUMMARY_PREAMBLE, '') }]
      : readMessage({ role: 'user', content: text }),
  readCall: ({ name, callId, input }) => readCall({ name, call_id: callId, arguments: input }),
};
