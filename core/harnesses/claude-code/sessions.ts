/** Which session a line belongs to: the file's own, or one of its subagents'. */
import { basename } from 'node:path';
import { readJson } from '../../disk.ts';
import type { SessionFacts } from '../../sessions/records.ts';
import { asName, type Json } from '../../json.ts';

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const REMEMBERED_SIDECHAIN_LINES = 32;

export interface SessionState {
  /** The file's own session. Once set it never changes. */
  ownId?: string;
  /** Old subagents have no id, and are told apart by ancestry: recent lines with their first. */
  sidechains?: [uuid: string, first: string][];
}

export interface SessionFinder {
  owner(state: SessionState): SessionFacts;
  of(line: Json, state: SessionState): SessionFacts;
}

export function sessionFinder(path: string): SessionFinder {
  const name = basename(path, '.jsonl');
  // Old versions resumed by copying lines, with the old id, into a file named for the new one.
  const namedSession = UUID.test(name) ? name : undefined;
  const namedAgent = /^agent-(.+)/.exec(name)?.[1];
  const meta = namedSession ? {} : readJson(path.replace(/\.jsonl$/, '.meta.json'));

  function owner(state: SessionState, idInLine?: string): SessionFacts {
    state.ownId ??= namedSession ?? namedAgent ?? idInLine ?? name;
    return { nativeId: state.ownId };
  }

  function of(line: Json, state: SessionState): SessionFacts {
    const sessionId = asName(line.sessionId);
    if (line.isSidechain !== true) return owner(state, sessionId);
    const agentId = asName(line.agentId) ?? namedAgent;
    const { nativeId: ownId } = owner(state, agentId ?? sessionId);
    const nativeId = agentId ?? firstOfSidechain(line, state);
    if (nativeId !== ownId && !namedAgent) return { nativeId, parent: ownId };
    return {
      nativeId: ownId,
      parent: asName(meta.parentAgentId) ?? sessionId,
      parentCall: asName(meta.toolUseId),
      title: asName(meta.description),
    };
  }

  return { owner, of };
}

function firstOfSidechain(line: Json, state: SessionState): string {
  const recent = state.sidechains ?? [];
  const uuid = asName(line.uuid) ?? `${state.ownId}-sidechain`;
  const parent = asName(line.parentUuid);
  const known = parent && (recent.find(([id]) => id === parent) ?? recent.at(-1));
  const first = known ? known[1] : uuid;
  state.sidechains = [...recent.slice(1 - REMEMBERED_SIDECHAIN_LINES), [uuid, first]];
  return first;
}
