/** Times each verb as a whole process, against an empty Node process. */
import { spawnSync } from 'node:child_process';
import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkoutAt } from '../core/projects/checkouts.ts';
import { COMMAND } from './scratch.ts';
import type { Seeded } from './seed.ts';
import { medianTimes } from './statistics.ts';

type Jobs = Record<string, (round: number) => unknown>;

const ROUNDS = 21;
const FEW_ROUNDS = 5;

/** `everyday` are those that a script calls in a loop. `whole` read all of the store, and are run once. */
export async function measureCommands(
  seeded: Seeded,
): Promise<Record<'everyday' | 'others' | 'whole', Record<string, number>>> {
  const { env, folder, project, memoryFile, queries, session, context, sentence } = seeded;
  const emptyScript = join(folder, 'empty.cjs');
  writeFileSync(emptyScript, '');
  const node = (...args: string[]): string => {
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      env,
      cwd: project,
      encoding: 'utf8',
    });
    // These two exit 1 for what they find.
    if (status !== 0 && !['check', 'doctor'].includes(args[1] ?? ''))
      throw new Error(`${args.join(' ')}: ${stderr}`);
    return stdout;
  };
  const run = (...args: string[]): string => node(COMMAND, ...args);
  const idsOf = (type: string): ((index: number) => string) => {
    const sql =
      "SELECT id FROM memories WHERE type = ? AND status = 'unreviewed' AND scope = ? LIMIT 200";
    const ids = context.store.column<string>(
      sql,
      type,
      checkoutAt(context.store, project)?.project ?? '',
    );
    return (index) => ids[index] ?? '';
  };
  const [rule, fact] = [idsOf('rule'), idsOf('fact')];
  const empty = (): string => node(emptyScript);
  const plain = (...lines: string[]): Jobs =>
    Object.fromEntries(lines.map((line) => [line, () => run(...line.split(' '))]));

  const everyday = await medianTimes(ROUNDS, {
    empty,
    add: () => run('add', '--type', 'fact', '--content', sentence()),
    'search, common word': () => run('search', queries[0] ?? ''),
    'search, word in a tenth': () => run('search', queries[2] ?? ''),
    'search, rare word': () => run('search', queries[6] ?? ''),
    'search, common word, small project': () =>
      run('search', queries[0] ?? '', '--project', seeded.smallProject),
    ...plain('list --limit 20'),
    show: () => run('show', rule(0)),
    why: () => run('why', rule(0)),
  });
  const others = await medianTimes(FEW_ROUNDS, {
    empty,
    snapshot: (round) => run('snapshot', `round ${round}`),
    approve: (round) => run('approve', fact(round)),
    dismiss: (round) => run('dismiss', fact(round + 10)),
    relate: (round) => run('relate', fact(round), 'needs', fact(round + 10)),
    merge: (round) => run('merge', fact(round + 20), fact(round + 30)),
    undo: () => run('undo'),
    'correct, in a file': (round) =>
      run('correct', rule(0), '--content', `Corrected in round ${round}`),
    'revoke, in a file': (round) => run('revoke', rule(round + 1)),
    'restore, in a file': (round) => run('restore', rule(round + 1)),
    share: (round) => run('share', fact(round + 40), '--with', 'claude-code'),
    'scan, one new line': (round) => {
      appendFileSync(memoryFile, `- Appended in round ${round}\n`);
      run('scan');
    },
    'inbox, after a write': () => run('inbox', '--limit', '20'),
    'inbox, again': () => run('inbox', '--limit', '20'),
    'diff, since a snapshot': (round) => run('diff', `round ${round}`),
    'diff, a week': () => run('diff', '7d', '--limit', '20'),
    'rollback --dry-run': (round) => run('rollback', `round ${round}`, '--dry-run'),
    'revoke-session --dry-run': () => run('revoke-session', session, '--dry-run'),
    handoff: () => run('handoff', session),
    'search --history': () => run('search', '--history', queries[0] ?? ''),
    'list, a week ago': () => run('list', '--as-of', '7d', '--limit', '20'),
    ...plain('check', 'context --harness codex', 'receipts', 'conversations', 'files', 'types'),
    ...plain('settings', 'backups', 'purges', 'protocol', 'doctor', 'connect codex --dry-run'),
  });
  const whole = await medianTimes(1, {
    empty,
    'export, Markdown': () =>
      run('export', '--format', 'markdown', '--out', join(folder, 'all.md')),
    'purge --dry-run': () => run('purge', fact(100), '--dry-run'),
    ...plain('backups --now', 'verify'),
  });
  return { everyday, others, whole };
}
