import { execFileSync } from 'node:child_process';
import { appendFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Memory } from '../shared/views.ts';
import { COMMAND } from './scratch.ts';
import type { Seeded } from './seed.ts';
import { medianTimes } from './statistics.ts';

const ROUNDS = 21;

/** The median time of each command, and of an empty Node process. */
export function measureCommands({
  env,
  folder,
  project,
  memoryFile,
  queries,
}: Seeded): Promise<Record<string, number>> {
  const node = (...args: string[]): Buffer =>
    execFileSync(process.execPath, args, { env, cwd: project, stdio: 'pipe' });
  const memoscope = (...args: string[]): Buffer => node(COMMAND, ...args);
  const [entry] = JSON.parse(
    memoscope('list', '--type', 'rule', '--limit', '1', '--json').toString(),
  ) as Memory[];
  const id = entry?.id ?? '';
  const emptyScript = resolve(folder, 'empty.cjs');
  writeFileSync(emptyScript, '');

  const commands: Record<string, (round: number) => void> = {
    empty: () => node(emptyScript),
    add: (round) =>
      memoscope('add', '--type', 'fact', '--content', `Round ${round} of ${queries.join(' ')}`),
    'search, common word': () => memoscope('search', queries[0] ?? ''),
    'search, word in a tenth': () => memoscope('search', queries[2] ?? ''),
    'search, rare word': () => memoscope('search', queries[6] ?? ''),
    'list --limit 20': () => memoscope('list', '--limit', '20'),
    'inbox --limit 20': () => memoscope('inbox', '--limit', '20'),
    show: () => memoscope('show', id),
    correct: (round) => memoscope('correct', id, '--content', `Corrected in round ${round}`),
    'scan, one new line': (round) => {
      appendFileSync(memoryFile, `- Appended in round ${round}\n`);
      memoscope('scan');
    },
  };
  return medianTimes(ROUNDS, commands);
}
