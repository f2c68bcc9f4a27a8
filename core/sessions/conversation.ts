/** A page of a conversation, to read. */
import type { Input } from '../../shared/api.ts';
import type { ConversationEntry, ConversationPage } from '../../shared/session-views.ts';
import { isoTime } from '../../shared/time.ts';
import { triggerWords } from '../../shared/triggers.ts';
import type { Context } from '../context.ts';
import type { Store } from '../ledger/store.ts';
import { compactionIndexes } from '../receipts/boundaries.ts';
import { outlineOf, type Line } from './outline.ts';
import { recordAt, sessionIdOf } from './passage.ts';
import { findSessions, resolveSession, sessionById, type Session } from './read.ts';
import { PROXIED, type Call, type Result, type SessionRecord } from './records.ts';

const PAGE = 100;
const FORMS = { answer: 'Answer', queued: 'Sent mid-turn', plan: 'Approved plan' };
const ACTIONS: Partial<Record<Call['action'], string>> = {
  shell: 'Ran',
  edit: 'Edited',
  read: 'Read',
  agent: 'Asked a subagent',
};

export function conversation({ store }: Context, input: Input<'conversation'>): ConversationPage {
  const { limit = PAGE, around } = input;
  return store.read(() => {
    const session = resolveSession(store, input.session);
    const outline = outlineOf(store, session);
    const shown = outline.lines.filter(
      (line) => line.kind !== 'result' && !(line.kind === 'load' && line.isMention),
    );
    const results = new Map(
      outline.lines.filter((line) => line.kind === 'result').map((line) => [line.callId, line]),
    );
    const numbers = new Map(
      compactionIndexes(outline).map((index, position) => [outline.lines[index], position + 1]),
    );

    const center =
      around === undefined
        ? -1
        : positionOf(outline.twins.get(around) ?? around, shown, outline.lines);
    const offset =
      input.offset ??
      Math.max(0, center < 0 ? shown.length - limit : center - Math.floor(limit / 2));
    const whole = ({ seq, id }: Line): SessionRecord | undefined => recordAt(store, seq, id);
    const entries = shown.slice(offset, offset + limit).map((line) => {
      const result = line.kind === 'call' ? results.get(line.callId) : undefined;
      return {
        ...entryOf(whole(line), result && (whole(result) as Result), numbers.get(line)),
        isAbandoned: outline.abandoned.has(line),
        subagent:
          line.kind === 'call' && line.action === 'agent'
            ? subagentOf(store, session, line, result)
            : null,
      };
    });
    return { entries, offset, total: shown.length };
  });
}

/** A result is shown with its call. */
function positionOf(record: string, shown: Line[], all: Line[]): number {
  const named = all.find(({ id }) => id === record);
  return shown.findIndex((line) =>
    named?.kind === 'result'
      ? line.kind === 'call' && line.callId === named.callId
      : line === named,
  );
}

function subagentOf(store: Store, session: Session, call: Call, result?: Result): string | null {
  const named =
    result?.subagent === undefined ? null : sessionIdOf(session.harness, result.subagent);
  const child =
    sessionById(store, named) ??
    findSessions(store, 'parent = ? AND parent_call = ?', session.id, call.callId)[0];
  return child?.id ?? null;
}

function entryOf(
  whole: SessionRecord | undefined,
  result: Result | undefined,
  number: number | undefined,
): Omit<ConversationEntry, 'isAbandoned' | 'subagent'> {
  const record = whole as Exclude<SessionRecord, { kind: 'result' | 'withdrawal' }>;
  const call = record.kind === 'call' ? record : undefined;
  return {
    record: record.id,
    kind: record.kind,
    time: isoTime(record.time),
    label: labelOf(record, number),
    text: record.kind === 'compaction' ? '' : record.text,
    question: record.kind === 'prompt' ? (record.question ?? null) : null,
    removed: call?.removed ?? null,
    added: call?.added ?? null,
    output: result?.text ?? null,
    isError: result?.isError ?? false,
  };
}

function labelOf(record: SessionRecord, number: number | undefined): string {
  switch (record.kind) {
    case 'prompt':
      return record.form ? FORMS[record.form] : '';
    case 'call':
      if (record.id.startsWith(PROXIED) && record.text.startsWith(`${record.tool} {`))
        return 'Called';
      return ACTIONS[record.action] ?? record.tool.replace(/^mcp__/, '').replace('__', ' · ');
    case 'load':
      if (record.path !== undefined) return `Loaded ${record.path.split(/[/\\]/).at(-1)}`;
      return record.id.startsWith(PROXIED) ? 'Sent as context' : 'Given by a hook';
    case 'notice':
      return record.label;
    case 'compaction':
      return [`Compaction ${number ?? 'before the fork'}`, triggerWords(record.trigger ?? null)]
        .filter(Boolean)
        .join(' · ');
    default:
      return '';
  }
}
