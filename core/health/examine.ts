/** Runs every rule on one checkout, and replaces its findings. */
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { messageOf } from '../../shared/errors.ts';
import { FINDING_RULES, type FindingRule } from '../../shared/health-views.ts';
import { PERSONAL } from '../../shared/model.ts';
import type { Context } from '../context.ts';
import { isFolder } from '../disk.ts';
import { finishBacklog } from '../ledger/commit.ts';
import { idOf } from '../ledger/ids.ts';
import { holdsPurged } from '../purging/purged.ts';
import { allCheckouts, type Checkout } from '../projects/checkouts.ts';
import { claimsOf, examinedFiles, STORED_CHECKED } from './claims.ts';
import type { Detection, Examination, Rule } from './detection.ts';
import { signatureOf, stampOf, type Skip } from './freshness.ts';
import { brokenLink } from './rules/broken-link.ts';
import { conflict } from './rules/conflict.ts';
import { cutOff } from './rules/cut-off.ts';
import { duplicate } from './rules/duplicate.ts';
import { failedWrite } from './rules/failed-write.ts';
import { hiddenText } from './rules/hidden-text.ts';
import { notLoaded } from './rules/not-loaded.ts';
import { oldHandoff } from './rules/old-handoff.ts';
import { oversized } from './rules/oversized.ts';
import { secret } from './rules/secret.ts';
import { stale } from './rules/stale.ts';

const RULES: Record<FindingRule, Rule> = {
  // First, so that git works while the others do. It alone needs no memory's state.
  stale,
  secret,
  'hidden-text': hiddenText,
  conflict,
  'cut-off': cutOff,
  'failed-write': failedWrite,
  'broken-link': brokenLink,
  'not-loaded': notLoaded,
  'old-handoff': oldHandoff,
  duplicate,
  oversized,
};
const MOST_OF_A_RULE = 1000;

/** `recording` is the caller's own work on the backlog. A second worker would fill the pauses that others need. */
export async function examine(
  context: Context,
  checkout: Checkout,
  recording?: Promise<unknown>,
): Promise<void> {
  const { store } = context;
  const [stamp, time] = [stampOf(store, checkout), Date.now()];
  const seq = store.value<number>('SELECT max(seq) FROM events') ?? 0;
  const probes = new Map<string, string>();
  const skipped: Skip[] = [];
  const examination = examinationOf(context, checkout, probes, skipped);

  const running: Promise<Detection[]>[] = [];
  for (const [rule, run] of Object.entries(RULES) as [FindingRule, Rule][]) {
    running.push(attempt(rule, run, examination));
    await (recording ?? finishBacklog(store));
    await yieldToOthers();
  }
  const found = (await Promise.all(running)).flat().filter((each) => !holdsPurged(store, each));
  const byId = new Map(found.map((each) => [idOf(checkout.project, each.rule, ...each.key), each]));
  const unread = new Set(
    examination.files.filter(({ readers }) => readers.length === 0).map(({ realPath }) => realPath),
  );
  const rows = Array.from(byId, ([id, { key: _key, ...finding }]) => {
    const isError = finding.severity === 'error';
    const isServed = finding.memories.length > 0 && !unread.has(finding.file?.absolutePath ?? '');
    const rank = FINDING_RULES.indexOf(finding.rule);
    const columns = [finding.rule, rank, Number(isError), Number(isServed)];
    return { id, columns, memories: finding.memories.join(), json: JSON.stringify(finding) };
  });

  store.writeUnsynced(() => {
    const sql = 'DELETE FROM findings WHERE checkout = ? RETURNING id, time';
    const old = store.all<{ id: string; time: number }>(sql, checkout.id);
    const firstSeen = new Map(old.map((row) => [row.id, row.time]));
    for (const [position, { id, columns, memories, json }] of rows.entries()) {
      store.run(
        'INSERT INTO findings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
        checkout.id,
        position,
        id,
        checkout.project,
        ...columns,
        firstSeen.get(id) ?? time,
        memories,
        json,
      );
    }
    store.run(
      'REPLACE INTO checks VALUES (?, ?, ?, ?, ?, ?)',
      checkout.id,
      stamp,
      seq,
      time,
      JSON.stringify([...probes]),
      JSON.stringify(skipped),
    );
  });
}

/** One rule's failure leaves the others' findings standing. */
async function attempt(
  rule: FindingRule,
  run: Rule,
  examination: Examination,
): Promise<Detection[]> {
  try {
    const found = await run(examination);
    if (found.length > MOST_OF_A_RULE)
      examination.skip(rule, `Only the first ${MOST_OF_A_RULE} of ${found.length} are listed.`);
    return found.slice(0, MOST_OF_A_RULE);
  } catch (error) {
    examination.skip(rule, `The check failed: ${messageOf(error)}`);
    return [];
  }
}

function examinationOf(
  context: Context,
  checkout: Checkout,
  probes: Map<string, string>,
  skipped: Skip[],
): Examination {
  const { store } = context;
  const files = examinedFiles(store, checkout);
  const { claims, isPartial } = claimsOf(store, checkout, files);
  const personal = allCheckouts(store).find(({ project }) => project === PERSONAL);
  const hasOthers = personal !== undefined && checkout.project !== PERSONAL && claims.length > 0;

  const skipAll = (cause: string): number => skipped.push({ rule: null, cause });
  if (!isFolder(checkout.root))
    skipAll(`The folder ${checkout.root} is gone, so only memories in the store were checked.`);
  if (isPartial)
    skipAll(
      `Of the memories that are only in the store, the latest ${STORED_CHECKED} were checked.`,
    );
  for (const { path, error } of files) if (error) skipAll(`${path} was not checked: ${error}.`);

  return {
    context,
    checkout,
    files,
    claims,
    personalClaims: hasOthers
      ? claimsOf(store, personal, examinedFiles(store, personal), checkout).claims
      : [],
    exists(path) {
      return probes.getOrInsertComputed(path, signatureOf) !== '';
    },
    skip: (rule, cause) => void skipped.push({ rule, cause }),
  };
}
