/** The one contract behind the window, the browser and the command. */
// oxlint-disable typescript/explicit-function-return-type -- the types of the inputs are inferred from their schemas.
import * as z from 'zod/mini';
import type * as Agents from './agent-views.ts';
import type { Failure } from './errors.ts';
import { FINDING_RULES } from './health-views.ts';
import type * as Health from './health-views.ts';
import { FIELD_KINDS, HOOK_BUDGETS, STATUSES, type MemoryType } from './model.ts';
import { SMALLEST_PROXY_BUDGET, type ProxyStatus } from './proxy-views.ts';
import { ITEM_KINDS } from './session-views.ts';
import type * as Session from './session-views.ts';
import { EXPORT_FORMATS, PURGE_KINDS } from './snapshot-views.ts';
import type * as Snapshot from './snapshot-views.ts';
import type * as View from './views.ts';

const id = z.string().check(z.minLength(1));
const ids = z.array(id).check(z.minLength(1));
const count = z.optional(z.int().check(z.gte(0)));
const flag = z.optional(z.boolean());
const words = z.optional(z.string());
const fields = z.optional(z.record(z.string(), z.string()));

/** Leaving it out means every scope. */
const scopes = z.optional(z.array(id));
const page = { offset: count, limit: count };

/** Memory ids to the `version` that the person was shown. */
const seen = z.optional(z.record(z.string(), z.string()));

const writeBack = {
  seen,
  reason: words,
  /** A line for agents, to add to the file's corrections section after the entry's keywords. */
  note: words,
  /** Ids of files to leave as they are. */
  skipFiles: z.optional(z.array(id)),
  dropSecret: flag,
};

/** An empty value deletes a field. */
const correction = () => z.object({ id, text: words, fields, ...writeBack });
const revocation = () => z.object({ ids, observation: z.optional(id), ...writeBack });

/** `to` is a memory file's path, null for the store alone, or left out for the default. */
const rescue = () => z.object({ id, text: words, type: words, to: z.optional(z.nullable(id)) });

const connection = () => z.object({ harness: id });

/** `choice` is a position in the finding's `fixes`. */
const fix = () => z.object({ id, choice: count, dropSecret: flag });
/** Into that harness's file, or else into another scope. */
const share = () => z.object({ id, harness: z.optional(id), scope: z.optional(id) });
/** `folder` is where the harness starts: absolute, or from the project's root, which is the default. */
const startingPlace = { scope: id, folder: words };

const time = () => z.iso.datetime({ offset: true });
/** Without `status`, revoked and removed memories are left out. */
const listing = () => ({
  scopes,
  type: words,
  status: z.optional(z.enum(STATUSES)),
  search: words,
  /** The last word of `search` may be unfinished. */
  isTyping: flag,
  asOf: z.optional(time()),
});
/** A time, or a named snapshot. */
const moment = () => z.union([z.object({ time: time() }), z.object({ snapshot: id })]);
/** A file is an archive or a JSON export. */
const side = () => z.union([z.literal('now'), moment(), z.object({ file: id })]);
const reversal = { skipFiles: writeBack.skipFiles, dropSecret: flag };
const rollBack = () => z.object({ scope: id, to: moment(), ...reversal });
const revokeSession = () => z.object({ session: id, ...reversal });
/** A file or folder by its absolute path, or pasted lines. What is no archive goes to `scope`, by default personal. */
const importing = () =>
  z.object({
    path: z.optional(id),
    text: words,
    scope: z.optional(id),
    trust: flag,
    /** Becomes the folder of the archive's project of the same name, if git cannot tell that. */
    folder: z.optional(id),
  });
/** Without `kind`, the id tells. `words` are erased wherever they stand, along with a memory's text. */
const purge = () =>
  z.object({
    id,
    kind: z.optional(z.enum(PURGE_KINDS)),
    words: z.optional(z.array(id)),
  });

/**
 * Each is made when it is needed, since making them all would take a tenth of a command's time.
 * Wherever memory ids are taken, so are shortened ones and the ids of inbox rows.
 */
export const inputs = {
  overview: () => z.object({}),
  list: () =>
    z.object({
      ...listing(),
      /** With false, counting stops where ranking does, which is quicker for a common word. */
      isCounted: flag,
      ...page,
    }),
  count: () => z.object(listing()),
  show: () => z.object({ id }),
  why: () => z.object({ id }),
  activity: () => z.object({ scopes, search: z.string() }),
  inbox: () => z.object({ scopes, ...page }),
  inboxChanges: () => z.object({ id }),
  files: () => z.object({ scopes }),
  file: () => z.object({ id }),

  /** The latest activity first. Subagents are listed only if they compacted. `isCompacted` keeps live and unreadable ones too. */
  sessions: () => z.object({ scopes, isCompacted: flag, ...page }),
  session: () => z.object({ id }),
  receipt: () => z.object({ session: id, kind: z.enum(ITEM_KINDS), ...page }),
  statement: () => z.object({ id }),
  /** Every compaction in full. `session` may be the harness's id, and includes its subagents. */
  receipts: () =>
    z.object({ scopes, session: z.optional(id), kind: z.optional(z.enum(ITEM_KINDS)) }),
  /** With `around`, the page that has that record in its middle. With neither, the last page. */
  conversation: () => z.object({ session: id, around: z.optional(id), ...page }),
  history: () => z.object({ scopes, search: z.string(), isTyping: flag, limit: count }),
  transcripts: () => z.object({}),
  /** A brief in Markdown, to continue the session in another harness. */
  handoff: () => z.object({ session: id }),

  /** As last checked. `id` picks one finding, and `memory` those about one memory. */
  findings: () =>
    z.object({
      scopes,
      rule: z.optional(z.enum(FINDING_RULES)),
      id: z.optional(id),
      memory: z.optional(id),
      ...page,
    }),
  /** Reads the files again and checks them first. */
  check: () => z.object({ scopes }),
  fix,
  previewFix: fix,
  /** Of one harness, or of each whose loading is known. */
  loadouts: () => z.object({ ...startingPlace, harness: z.optional(id) }),
  /** `isUneven` keeps the memories that some of the harnesses in use here lack. */
  knowledge: () => z.object({ ...startingPlace, isUneven: flag, ...page }),
  shareOptions: () => z.object({ id }),
  share,
  previewShare: share,

  snapshots: () => z.object({}),
  saveSnapshot: () => z.object({ name: z.string() }),
  forgetSnapshot: () => z.object({ name: id }),
  /** `out` is an absolute path. `receipts` goes with `csv`, and `conversations` with `jsonl`. */
  export: () =>
    z.object({
      out: id,
      format: z.optional(z.enum(EXPORT_FORMATS)),
      scopes,
      ids: z.optional(ids),
      asOf: z.optional(moment()),
      receipts: flag,
      conversations: flag,
      /** Nobody was asked about replacing a file, so only an earlier export may be. */
      sparesOtherFiles: flag,
    }),
  /** A glance against now may leave out all but the memories that were touched last. */
  diff: () => z.object({ from: side(), to: side(), scopes, limit: count, isGlance: flag }),
  rollBack,
  previewRollBack: rollBack,
  revokeSession,
  previewRevokeSession: revokeSession,
  import: importing,
  previewImport: importing,
  purge,
  previewPurge: purge,
  /** Lets the text, session or project in again. What was erased stays erased. */
  liftPurge: () => z.object({ id }),
  /** `ifDue` makes one only if the last is a day old. */
  backUp: () => z.object({ ifDue: flag }),

  agents: () => z.object({}),
  previewConnect: connection,
  connect: connection,
  previewDisconnect: connection,
  disconnect: connection,
  doctor: () => z.partial(connection()),
  proxy: () => z.object({}),
  startProxy: () =>
    z.object({
      upstream: z.string(),
      port: z.optional(z.int().check(z.gte(0), z.lte(65_535))),
      restore: flag,
      budget: z.optional(z.nullable(z.int().check(z.gte(SMALLEST_PROXY_BUDGET)))),
      scope: z.optional(id),
    }),
  stopProxy: () => z.object({}),

  add: () =>
    z.object({
      scope: id,
      type: z.string(),
      text: z.string(),
      name: words,
      fields,
      to: z.optional(id),
    }),
  relate: () => z.object({ from: id, label: z.string(), to: id, remove: flag }),

  approve: () => z.object({ ids, seen }),
  /** Takes a held write, the latest unless named, in place of the verdict that held it. */
  accept: () => z.object({ id, held: z.optional(id) }),
  /** Clears news, held writes, statements and findings from the inbox, and changes nothing else. */
  dismiss: () => z.object({ ids }),
  correct: correction,
  previewCorrect: correction,
  revoke: revocation,
  previewRevoke: revocation,
  restore: () => z.object({ ids }),
  /** Writes the standing verdict into the files that disagree with it. */
  reapply: () => z.object({ ids, ...writeBack }),
  merge: () => z.object({ id, into: id }),
  /** Saves a statement as an approved memory. */
  rescue,
  previewRescue: rescue,
  /** The latest action unless named. `keepFiles` takes back the verdict alone. */
  undo: () => z.object({ action: z.optional(id), keepFiles: flag }),

  /** Adds the folders, then reads them and all that the harnesses know. `isListOnly` copies no conversation. */
  scan: () => z.object({ folders: z.optional(z.array(id)), isListOnly: flag }),
  /** Those of the folders whose project is purged or not watched. */
  keptOut: () => z.object({ folders: z.array(id) }),
  defineType: () =>
    z.object({
      name: z.string(),
      fields: z.record(z.string(), z.union([z.enum(FIELD_KINDS), z.array(z.string())])),
    }),
  forgetType: () => z.object({ name: z.string() }),
  /** Replaces the settings that are given, and returns all of them. */
  configure: () =>
    z.object({
      globs: z.optional(z.array(id)),
      exclusions: z.optional(z.array(id)),
      /** Stops or resumes reading one project, its conversations included. */
      watching: z.optional(z.object({ project: id, isWatched: z.boolean() })),
      approvedOnly: z.optional(z.array(id)),
      leftOut: z.optional(z.array(id)),
      copiesConversations: flag,
      budget: z.optional(z.int().check(z.gte(HOOK_BUDGETS[0]), z.lte(HOOK_BUDGETS[1]))),
      restoresPending: z.optional(z.array(id)),
      notifiesOfLosses: flag,
      isWelcomeDue: flag,
    }),
  settings: () => z.object({}),
  verify: () => z.object({}),
  rebuild: () => z.object({}),

  // These three need no open store, so they work when it is damaged.
  /** Newest first. */
  backups: () => z.object({}),
  /** From the newest sound backup, unless one is named. */
  recover: () => z.object({ backup: z.optional(id) }),
  /** Stops the exports and imports that are running. They fail with the code `cancelled`. */
  cancel: () => z.object({}),
};

export interface Outputs {
  overview: View.Overview;
  list: View.MemoryPage;
  count: number;
  show: View.MemoryDetail;
  why: View.Provenance;
  activity: View.Activity;
  inbox: { rows: View.InboxRow[]; total: number };
  inboxChanges: View.InboxChange[];
  files: View.MemoryFile[];
  file: View.FileDetail;
  sessions: { rows: Session.SessionRow[]; total: number };
  session: Session.SessionDetail;
  receipt: Session.Receipt;
  statement: Session.StatementDetail;
  receipts: Session.CompactionReceipt[];
  conversation: Session.ConversationPage;
  history: Session.HistoryMatch[];
  handoff: { session: string; text: string };
  findings: Health.Health;
  check: Health.Health;
  fix: View.Outcome;
  previewFix: View.Plan;
  loadouts: Health.Loadout[];
  knowledge: Health.Knowledge;
  shareOptions: Health.ShareOptions;
  share: View.Outcome;
  previewShare: View.Plan;
  snapshots: Snapshot.Snapshots;
  saveSnapshot: Snapshot.NamedSnapshot;
  forgetSnapshot: Snapshot.NamedSnapshot;
  export: Snapshot.Exported;
  diff: Snapshot.Comparison;
  rollBack: View.Outcome;
  previewRollBack: Snapshot.ReversalPlan;
  revokeSession: View.Outcome;
  previewRevokeSession: Snapshot.ReversalPlan;
  import: Snapshot.ImportReport;
  previewImport: Snapshot.ImportReport;
  purge: Snapshot.PurgeReport;
  previewPurge: Snapshot.PurgeReport;
  liftPurge: Snapshot.PastPurge;
  backUp: Snapshot.Backup | null;
  backups: Snapshot.Backup[];
  recover: Snapshot.Recovery;
  cancel: null;
  agents: Agents.Agent[];
  previewConnect: Agents.Connection;
  connect: Agents.Connection;
  previewDisconnect: Agents.Connection;
  disconnect: Agents.Connection;
  doctor: Agents.Check[];
  proxy: ProxyStatus;
  startProxy: ProxyStatus;
  stopProxy: ProxyStatus;
  transcripts: { projects: Session.ProjectTranscripts[]; problems: View.ScanReport['problems'] };
  add: View.Memory & { held: { cause: 'corrected' | 'revoked'; reason: string | null } | null };
  relate: View.Outcome;
  approve: View.Outcome;
  accept: View.Outcome;
  dismiss: View.Outcome;
  correct: View.Outcome;
  previewCorrect: View.Plan;
  revoke: View.Outcome;
  previewRevoke: View.Plan;
  restore: View.Outcome;
  reapply: View.Outcome;
  merge: View.Outcome;
  rescue: View.Outcome;
  previewRescue: Session.RescuePlan;
  undo: View.Outcome;
  scan: View.ScanReport;
  keptOut: View.ScanReport['problems'];
  defineType: MemoryType;
  forgetType: MemoryType;
  configure: View.Settings;
  settings: View.Settings;
  verify: View.Verification;
  rebuild: View.Verification;
}

export type OperationName = keyof typeof inputs;
/** They are about what the long-running host itself is doing, so only it answers them. */
export type HostOperation = 'cancel' | 'proxy' | 'startProxy' | 'stopProxy';
export type CoreOperation = Exclude<OperationName, HostOperation>;
export type Input<Name extends OperationName> = z.infer<ReturnType<(typeof inputs)[Name]>>;

/** How a result crosses a process or the network. */
export type Reply<Value = unknown> = { ok: true; value: Value } | { ok: false; error: Failure };

/** What the backend announces. A client refetches on `changed`. */
export type Notice =
  | { kind: 'changed' }
  | { kind: 'scanning'; isScanning: boolean }
  | { kind: 'progress'; progress: Snapshot.Progress | null }
  | { kind: 'problem'; message: string };
