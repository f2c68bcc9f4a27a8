/** Times `check` in a large repository whose history has renamed some of what the memories name. */
import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { COMMAND, createScratch } from './scratch.ts';
import { sentences } from './seed.ts';
import { medianTimes } from './statistics.ts';

export type CheckTimes = Record<'empty' | 'first' | 'afterAnEdit' | 'unchanged', number>;

const FILES = 50_000;
const COMMITS = 40;
const ENTRIES_PER_FILE = 500;
const ROUNDS = 3;

const pathOf = (index: number): string =>
  `packages/p${index % 100}/src/m${(index >> 3) % 20}/file${index}.ts`;

/** One in ten names a path, one a symbol and one a script. */
function entryAt(index: number, words: string): string {
  const named = [
    `\`${pathOf(index)}\``,
    `\`handleCase${index}()\``,
    `\`npm run task${index % 50}\``,
  ];
  return `- ${words} ${named[index % 10] ?? ''}`.trimEnd() + '.\n';
}

export async function measureCheck(counts: number[]): Promise<CheckTimes[]> {
  const scratch = createScratch();
  const { folder } = scratch;
  const env = { ...scratch.env, MEMOSCOPE_HOME: join(folder, 'store') };
  const cwd = join(folder, 'project');
  const write = (path: string, text: string): void => {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  };
  const identity = [
    '-c',
    'user.name=Bench',
    '-c',
    'user.email=bench@example.invalid',
    '-c',
    'gc.auto=0',
  ];
  const git = (...args: string[]): Buffer =>
    execFileSync('git', [...identity, ...args], { env, cwd });
  const check = (): void => {
    const { status, stdout } = spawnSync(process.execPath, [COMMAND, 'check'], {
      env,
      cwd,
    });
    if (status !== 1 || !stdout.includes('was renamed'))
      throw new Error('No stale path was found.');
  };

  try {
    for (let index = 0; index < FILES; index += 1)
      write(pathOf(index), `export function handleCase${index}() {\n  return ${index};\n}\n`);
    const scripts = Array.from({ length: 48 }, (_, index) => [`task${index}`, `node t${index}.js`]);
    write(
      'package.json',
      JSON.stringify({ scripts: Object.fromEntries(scripts) as object }, null, 2),
    );
    git('init', '--quiet');
    git('add', '.');
    git('commit', '--quiet', '--message', 'Start');
    for (let commit = 0; commit < COMMITS; commit += 1) {
      const [moved, edited] = [pathOf(commit * 10), pathOf(commit * 10 + 1)];
      git('mv', moved, moved.replace('file', 'moved'));
      write(
        edited,
        `export function answerCase${commit * 10 + 1}() {\n  return ${commit * 10 + 1};\n}\n`,
      );
      git('commit', '--quiet', '--all', '--message', `Change ${commit}`);
    }
    git('gc', '--quiet');
    writeFileSync(join(folder, 'empty.cjs'), '');

    const all: CheckTimes[] = [];
    for (const count of counts) {
      const sentence = sentences(count);
      for (let start = 0; start < count; start += ENTRIES_PER_FILE) {
        const entries = Array.from({ length: ENTRIES_PER_FILE }, (_, index) =>
          entryAt(start + index, sentence()),
        );
        write(`.claude/rules/part${start}.md`, entries.join(''));
      }
      const editAndCheck = (): void => {
        appendFileSync(join(cwd, '.claude/rules/part0.md'), `- ${sentence()}.\n`);
        check();
      };
      all.push(
        await medianTimes(ROUNDS, {
          forget: () => rmSync(env.MEMOSCOPE_HOME, { recursive: true, force: true }),
          first: check,
          empty: () => execFileSync(process.execPath, [join(folder, 'empty.cjs')], { env }),
          // The second run in a store fills its cache of bytecode, once.
          warming: editAndCheck,
          afterAnEdit: editAndCheck,
          unchanged: check,
        }),
      );
    }
    return all;
  } finally {
    scratch.remove();
  }
}
