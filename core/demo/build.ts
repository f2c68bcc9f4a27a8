/** Plays a few weeks of work into an empty home, through the operations that real use goes through. */
import { dirname, join } from 'node:path';
import type { Context } from '../context.ts';
import type { Environment } from '../environment.ts';
import { HARNESSES } from '../harnesses/index.ts';
import { openStore } from '../ledger/store.ts';
import { call } from '../operations.ts';
import { checkoutAt, type Checkout } from '../projects/checkouts.ts';
import { daysAgo, writeFiles, writeRepository } from './repository.ts';
import * as talks from './sample-conversations.ts';
import * as files from './sample-files.ts';
import { writeClaudeTranscript, writeCodexTranscript } from './transcripts.ts';

const WRONG_DECISION = 'Skip the signature check for webhooks from the staging gateway.';

export async function buildDemo(environment: Environment): Promise<void> {
  const { home } = environment;
  const [orders, reconcile] = [join(home, 'code', 'orders'), join(home, 'code', 'reconcile')];
  const claudeFolder = (root: string): string => dirname(autoMemoryFolder(environment, root));
  writeFiles(home, files.PERSONAL_FILES, daysAgo(34));
  writeFiles(autoMemoryFolder(environment, orders), files.AUTO_MEMORY, daysAgo(9));
  writeRepository(environment, orders, files.ORDERS_HISTORY);
  writeRepository(environment, reconcile, files.RECONCILE_HISTORY);
  writeClaudeTranscript(claudeFolder(orders), orders, talks.SETTLEMENT);
  writeClaudeTranscript(claudeFolder(reconcile), reconcile, talks.BANK_STATEMENTS);
  writeCodexTranscript(home, orders, talks.REFUND_WEBHOOK);

  const store = openStore(environment.storeFolder);
  const person: Context = { store, environment, caller: { kind: 'person' } };
  try {
    await call(person, 'scan', { folders: [orders, reconcile] });
    await writeAndReview(person, orders, reconcile);
    // After the first scan, so that the edit is news.
    writeClaudeTranscript(claudeFolder(orders), orders, talks.CALLBACKS);
    const edited = files.ORDERS_RULES.replace(files.RETRY_RULE, talks.MISQUOTED_RULE);
    writeFiles(orders, { 'CLAUDE.md': edited });
    await call(person, 'scan', {});
    await call(person, 'check', {});
  } finally {
    store.close();
  }
}

/** Asked of the harness, since importing its paths would split the code that hooks load into one more file. */
function autoMemoryFolder(environment: Environment, root: string): string {
  const claudeCode = HARNESSES.find(({ id }) => id === 'claude-code');
  const [first] = claudeCode?.projectFolders?.(environment, root) ?? [];
  if (!first) throw new Error('Claude Code names no folder for its memory.');
  return first.folder;
}

async function writeAndReview(person: Context, orders: string, reconcile: string): Promise<void> {
  const agent =
    (name: string, root: string) =>
    async (type: string, text: string, memoryName?: string): Promise<string> => {
      const checkout = checkoutAt(person.store, root) as Checkout;
      const context: Context = { ...person, caller: { kind: 'agent', name }, checkout };
      const memory = { scope: checkout.project, type, text, name: memoryName };
      return (await call(context, 'add', memory)).id;
    };
  const [codex, cursor] = [agent('Codex', orders), agent('Cursor', orders)];

  const timeout = await codex('fact', 'The gateway times out after 30 seconds.', 'Gateway timeout');
  const index = await cursor('lesson', 'Creating an index locks the orders table for an hour.');
  const wrong = await codex('decision', WRONG_DECISION);
  await call(person, 'approve', { ids: [timeout] });
  await call(person, 'saveSnapshot', { name: 'Before the review' });

  await call(person, 'correct', {
    id: index,
    text: 'Create indexes on the orders table concurrently, or writes are blocked.',
  });
  await call(person, 'revoke', { ids: [wrong], reason: 'Staging is reachable from the internet.' });
  // Another agent repeats what was revoked, so its write is held.
  await cursor('decision', WRONG_DECISION);
  await cursor('fact', 'The gateway times out after 10 seconds.', 'Gateway timeout');
  await agent('OpenCode', reconcile)('lesson', '银行对账单的最后一行是汇总行，导入时需要跳过。');
}
