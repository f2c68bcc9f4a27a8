/** A store of a given size that grew over a year, with words as unevenly spread as in real text. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { append } from '../core/ledger/commit.ts';
import { eventId } from '../core/ledger/ids.ts';
import { writeOf } from '../core/memories/add.ts';
import { call } from '../core/operations.ts';
import { checkoutAt, type Checkout } from '../core/projects/checkouts.ts';
import { claudeSession } from '../core/testing/transcripts.ts';
import { DAY_MS } from '../shared/time.ts';
import { createScratch, type Scratch } from './scratch.ts';

export interface Seeded extends Scratch {
  project: string;
  memoryFile: string;
  /** Another, whose few memories are older than all of the first one's writes. */
  smallProject: string;
  /** From a word in about half of the memories to one in a handful, and some pairs. */
  queries: string[];
  wordInATenth: string;
  rareWord: (index: number) => string;
  /** Of every observation. */
  texts: string[];
  sentence: () => string;
  /** Of a conversation that was compacted twice. */
  session: string;
}

const SYLLABLES = 'ba ce di fo gu ha je ki lo mu na pe ri so tu va we xi yo zu'.split(' ');
const VOCABULARY = 20_000;
const YEAR_MS = 365 * DAY_MS;
const TURNS = 100;
const AGENTS = ['Claude Code', 'Codex', 'Cursor'];

/** The last digit leads, so that common words start differently, as they do in any language. */
function wordAt(rank: number): string {
  const digits = Array.from((rank + 400).toString(20)).reverse();
  return digits.map((digit) => SYLLABLES[parseInt(digit, 20)]).join('');
}

function randomFrom(start: number): () => number {
  let state = start;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

export function sentences(start: number): () => string {
  const random = randomFrom(start);
  return () =>
    Array.from({ length: 12 }, () => wordAt(Math.floor(VOCABULARY ** random()))).join(' ');
}

export async function seed(observations: number): Promise<Seeded> {
  const [random, sentence] = [randomFrom(observations + 1), sentences(observations)];
  const scratch = createScratch();
  const { context } = scratch;
  const makeProject = (name: string, rules: number): string => {
    const root = join(scratch.folder, name);
    mkdirSync(root);
    execFileSync('git', ['init', '--quiet', root], { env: scratch.env });
    const lines = Array.from({ length: rules }, () => `- ${sentence()}\n`);
    writeFileSync(join(root, 'CLAUDE.md'), `# Rules\n\n${lines.join('')}`);
    return root;
  };
  const [project, smallProject] = [makeProject('project', 200), makeProject('small', 100)];
  await call(context, 'scan', { folders: [project, smallProject] });

  const texts = Array.from({ length: observations }, sentence);
  const [now, restore] = [Date.now(), context.store.tuneForBulk()];
  const scope = (checkoutAt(context.store, project) as Checkout).project;
  for (let start = 0; start < observations; start += 5000) {
    context.store.writeUnsynced(() => {
      for (let index = start; index < Math.min(start + 5000, observations); index += 1) {
        const caller = { kind: 'agent' as const, name: AGENTS[index % AGENTS.length] };
        // One write in five is to a named memory, and each of those has about five.
        const name =
          index % 5 === 0 ? `topic ${Math.floor((random() * observations) / 25)}` : undefined;
        const content = {
          type: name ? 'decision' : 'fact',
          name,
          fields: { text: texts[index] ?? '' },
        };
        const time = now - Math.floor(YEAR_MS * (1 - index / observations));
        const write = writeOf({ ...context, caller }, scope, content);
        append(context.store, { ...write, time, id: eventId(time) });
      }
    });
    context.store.get('PRAGMA wal_checkpoint(TRUNCATE)');
  }
  restore();

  const session = claudeSession({ home: context.environment.home, cwd: project });
  for (let turn = 1; turn <= TURNS; turn += 1) {
    session.say(`Always ${sentence()}.`).bash(`ls ${turn}`, sentence()).reply(sentence());
    if (turn % 50 === 0) session.compact(sentence());
  }
  await call(context, 'scan', {});
  const queries = [1, 3, 10, 30, 100, 300, 1000, 10_000].map(wordAt);
  return {
    ...scratch,
    project,
    memoryFile: join(project, 'CLAUDE.md'),
    smallProject,
    texts,
    sentence,
    session: session.id,
    wordInATenth: wordAt(11),
    rareWord: (index) => wordAt(10_000 + index),
    queries: [...queries, `${wordAt(2)} ${wordAt(50)}`, `${wordAt(7)} ${wordAt(9)}`],
  };
}
