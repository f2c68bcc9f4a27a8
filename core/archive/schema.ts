/** The archive format, version 1. `docs/archive.md` describes it. A file is untrusted until it has passed this. */
import * as z from 'zod/mini';
import { FIELD_KINDS } from '../../shared/model.ts';
import { PURGE_KINDS } from '../../shared/snapshot-views.ts';
import { PASSAGE_RECORDS } from '../sessions/passage.ts';

export const ARCHIVE_VERSION = 1;
const LATEST_TIME = 8.64e15;

const text = z.string();
const texts = z.array(text);
const maybe = z.optional(text);
const mark = z.optional(z.literal(true));
const number = z.optional(z.number());
const id = text.check(z.regex(/^(?!constructor$)[\da-z]{1,64}$/));
const ids = z.array(id);
const time = z.int().check(z.gte(-LATEST_TIME), z.lte(LATEST_TIME));
const fields = z.record(text, text);
const actor = z.object({
  kind: z.enum(['person', 'agent', 'script', 'git', 'unknown']),
  name: maybe,
});

/** What an export was asked for. Null is "not limited". */
export const coverage = z.object({ scopes: z.nullable(texts), selection: z.nullable(texts) });
export type Coverage = z.infer<typeof coverage>;

const envelope = { id, scope: id, time, action: z.optional(id) };
const ofNoMemory = { ...envelope, memory: z.optional(z.never()) };
const change = { ...envelope, memory: id, actor, supersedes: ids };
const content = { type: text.check(z.minLength(1)), name: maybe, fields, textField: maybe };
const keeps = z.object(content);
const anchor = z.tuple([text, z.int()]);
const fileChange = {
  ...change,
  via: z.enum(['baseline', 'edit', 'switch', 'pull', 'write-back']),
  place: z.object({
    slot: id,
    checkout: id,
    path: text,
    context: texts,
    reach: text,
    isScratch: mark,
  }),
  source: id,
  pull: maybe,
};
const trailStep = z.object({
  kind: z.enum(['prompt', 'task', 'turn', 'call']),
  time,
  summary: text,
  text,
  focus: z.optional(z.tuple([z.int(), z.int()])),
  jump: z.object({ session: text, record: text }),
});

const ruling = {
  ...change,
  kind: z.literal('verdict'),
  action: id,
  reason: maybe,
  bans: z.optional(texts),
  lifts: z.optional(texts),
};
const verdict = z.discriminatedUnion('verdict', [
  z.object({ ...ruling, verdict: z.literal('approve'), version: text }),
  z.object({ ...ruling, verdict: z.literal(['accept', 'correct']), fields }),
  z.object({ ...ruling, verdict: z.literal('revoke'), observation: z.optional(id) }),
  z.object({ ...ruling, verdict: z.literal('restore'), keeps: z.optional(keeps) }),
  z.object({ ...ruling, verdict: z.literal('merge'), into: id }),
  z.object({ ...ruling, verdict: z.literal('rescue'), keeps, statement: text, said: trailStep }),
  z.object({ ...ruling, verdict: z.literal('move'), other: id, keeps: z.optional(keeps) }),
  z.object({
    ...ruling,
    verdict: z.literal('revert'),
    keeps,
    locked: texts,
    isApproved: z.boolean(),
  }),
  z.object({ ...ruling, verdict: z.literal(['dismiss', 'reapply']), origin: maybe }),
  z.object({ ...ruling, verdict: z.literal('undo'), undoes: id }),
]);

const memoryEvents = [
  z.object({
    kind: z.literal('write'),
    ...change,
    ...content,
    origin: maybe,
    call: z.optional(z.object({ session: maybe, id: maybe, connection: text })),
    imported: z.optional(z.object({ from: text, file: maybe })),
  }),
  z.object({
    kind: z.literal('entry'),
    ...fileChange,
    ...content,
    statedAt: z.optional(time),
    isContrary: z.optional(z.literal(true)),
  }),
  z.object({
    kind: z.literal('removal'),
    ...fileChange,
    gap: z.object({ line: z.int(), removed: text, inserted: text, above: anchor, below: anchor }),
  }),
  z.object({
    kind: z.literal('history'),
    ...envelope,
    ...content,
    memory: id,
    actor,
    path: text.check(z.refine((path) => !(path in Object.prototype))),
    context: texts,
    statedAt: z.optional(time),
    source: z.optional(id),
  }),
  z.object({ kind: z.literal('relation'), ...change, label: text, to: id }),
  z.object({ kind: z.literal('retraction'), ...change, writes: ids }),
  z.object({
    kind: z.literal('origin'),
    ...envelope,
    memory: id,
    observation: id,
    actor,
    trail: z.array(trailStep),
    differs: z.optional(
      z.object({ kind: text, said: text, found: text, statement: text, replaces: text }),
    ),
  }),
  verdict,
] as const;

const fingerprints = z.optional(z.array(z.tuple([z.int(), z.int().check(z.gte(1)), text])));

const recordBase = {
  id: text,
  time: z.number().check(z.gte(-LATEST_TIME), z.lte(LATEST_TIME)),
  tokens: number,
};
const record = z.discriminatedUnion('kind', [
  z.object({
    ...recordBase,
    kind: z.literal(['prompt', 'reply', 'task', 'summary']),
    text,
    question: maybe,
    parent: maybe,
  }),
  z.object({ ...recordBase, kind: z.literal('notice'), text, label: text }),
  z.object({
    ...recordBase,
    kind: z.literal('call'),
    text,
    action: text,
    tool: text,
    callId: text,
    added: maybe,
    removed: maybe,
  }),
  z.object({ ...recordBase, kind: z.literal('result'), text, callId: text }),
  z.object({ ...recordBase, kind: z.literal('load'), text, path: maybe }),
  z.object({
    ...recordBase,
    kind: z.literal('compaction'),
    carried: texts,
    carriedTexts: z.optional(texts),
    dropped: z.optional(texts),
    cleared: z.optional(texts),
  }),
  z.object({
    ...recordBase,
    kind: z.literal('withdrawal'),
    text: maybe,
    turns: number,
    ids: z.optional(texts),
  }),
]);

export const archivedEvent = z.discriminatedUnion('kind', [
  ...memoryEvents,
  z.object({
    kind: z.literal('stand-in'),
    ...envelope,
    memory: id,
    event: z.discriminatedUnion('kind', [
      ...memoryEvents,
      z.object({ kind: z.literal('blank'), ...envelope, memory: id, supersedes: ids }),
    ]),
  }),
  z.object({
    kind: z.literal('source'),
    ...ofNoMemory,
    path: text,
    hash: text,
    commit: z.optional(z.object({ hash: text, author: text, subject: text })),
  }),
  z.object({ kind: z.literal('project'), ...ofNoMemory, name: text, keys: texts }),
  z.object({
    kind: z.literal('type'),
    ...ofNoMemory,
    name: text,
    fields: z.record(text, z.union([z.enum(FIELD_KINDS), texts])),
    isRemoved: z.optional(z.literal(true)),
  }),
  z.object({
    kind: z.literal('dismissal'),
    ...ofNoMemory,
    action: id,
    statements: texts,
    undoes: z.optional(id),
  }),
  z.object({
    kind: z.literal('tombstone'),
    ...ofNoMemory,
    erases: ids,
    lifts: z.optional(id),
    purge: z.optional(
      z.object({
        kind: z.enum(PURGE_KINDS),
        fingerprints,
        mentions: fingerprints,
        fileNames: fingerprints,
        ...Object.fromEntries(
          ['memories', 'textKeys', 'sessions', 'records', 'keys'].map((name) => [
            name,
            z.optional(texts),
          ]),
        ),
      }),
    ),
  }),
  z.object({
    kind: z.literal('passage'),
    ...ofNoMemory,
    harness: text,
    facts: z.object({
      nativeId: text,
      title: maybe,
      parent: maybe,
      parentCall: maybe,
      forkOf: maybe,
      contextWindow: number,
    }),
    start: z.int(),
    excerpt: z.optional(z.int()),
    records: z.array(record).check(z.maxLength(PASSAGE_RECORDS)),
  }),
]);
