/** Any run of actions on two checkouts that differ can be taken back. */
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { MemoscopeError } from '../../shared/errors.ts';
import { readText } from '../disk.ts';
import { FUZZ_TIMEOUT, runs } from '../testing/noise.ts';
import { worldWith, type World } from '../testing/world.ts';

vi.setConfig({ testTimeout: FUZZ_TIMEOUT });

const FILES = {
  'CLAUDE.md':
    '# Rules\n\n- Install with pnpm.\n- The timeout is 30 seconds.\n- Squash on merge.\n- Be kind.\n',
  '.claude/memory/MEMORY.md': '- [Style](style.md) — how we write\n- Ask first.\n',
  '.claude/memory/style.md': '---\nname: Style\n---\n\nWrite short sentences.\n',
};
const WORDS = ['pnpm', 'timeout', 'Squash', 'Write short'];
const PATHS = Object.keys(FILES).flatMap((path) => [path, `../side/${path}`]);

const ACTIONS = {
  revoke: (world, id) => world.run('revoke', { ids: [id] }),
  restore: (world, id) => world.run('restore', { ids: [id] }),
  correct: (world, id, _, step) =>
    world.run('correct', { id, text: `Wording ${step} of ${id.slice(0, 4)}.` }),
  undo: (world) => world.run('undo', {}),
  merge: (world, id, into) => world.run('merge', { id, into }),
  move: (world, id) => world.run('share', { id, scope: 'personal' }),
} satisfies Record<string, (world: World, id: string, other: string, step: number) => unknown>;

const stepsOf = (...names: (keyof typeof ACTIONS)[]) =>
  fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(3), fc.nat(3)), {
    minLength: 2,
    maxLength: 6,
  });

/** A line whose neighbours were both reworded since it went comes back at the end of its section. */
const linesOf = (text?: string) => text?.split('\n').sort();

/** Whether it was carried out. */
function tried(action: Promise<unknown>): Promise<boolean> {
  return action.then(
    () => true,
    (error: unknown) => (error instanceof MemoscopeError ? false : Promise.reject(error as Error)),
  );
}

async function after(steps: [keyof typeof ACTIONS, number, number][]) {
  const world = await worldWith(FILES, { isRepository: true });
  world.git('worktree', 'add', '--quiet', '../side');
  world.write({
    '../side/CLAUDE.md': FILES['CLAUDE.md'].replace('seconds.\n', '$&  - Uploads get longer.\n'),
  });
  await world.scan();
  await world.run('saveSnapshot', { name: 'start' });
  const files = () => PATHS.map((path) => readText(world.path(path)));
  const before = files();
  const ids = await Promise.all(WORDS.map(async (word) => (await world.find(word)).id));
  for (const [step, [name, one, other]] of steps.entries()) {
    await tried(ACTIONS[name](world, ids[one]!, ids[other]!, step));
    for (const root of ['.', '../side']) {
      expect(world.read(`${root}/CLAUDE.md`)).toContain('- Be kind.\n');
      expect(world.read(`${root}/.claude/memory/MEMORY.md`)).toContain('- Ask first.\n');
    }
  }
  return { world, files, before, ids };
}

test('undoing everything gives back each file and each memory', () =>
  fc.assert(
    fc.asyncProperty(
      stepsOf('revoke', 'restore', 'correct', 'undo', 'merge', 'move'),
      async (steps) => {
        const { world, files, before, ids } = await after(steps);
        while (await tried(world.run('undo', {})));
        expect(files()).toEqual(before);
        expect((await world.list()).map(({ id }) => id)).toEqual(expect.arrayContaining(ids));
      },
    ),
    runs(6),
  ));

test('a roll-back gives back each line, and can be undone', () =>
  fc.assert(
    fc.asyncProperty(stepsOf('revoke', 'restore', 'correct', 'undo'), async (steps) => {
      const { world, files, before } = await after(steps);
      const changed = files();
      const { action } = await world.run('rollBack', {
        scope: world.scope(),
        to: { snapshot: 'start' },
      });
      expect(files().map(linesOf)).toEqual(before.map(linesOf));
      if (action) await world.run('undo', { action });
      expect(files()).toEqual(changed);
    }),
    runs(6),
  ));
