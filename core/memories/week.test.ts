import { describe, expect, test } from 'vitest';
import { call } from '../operations.ts';
import { emptyWorld } from '../testing/world.ts';

const RULES =
  '# Rules\n\n- Install with npm only.\n- Retry gateway calls 3 times.\n- Cache sessions in Redis.\n';
const LOG = 'docs/memory/lessons.md';

// The app may be open all week or only now and then, and the inbox must come out the same.
describe.each([
  ['scanned after every step', true],
  ['scanned once a day', false],
])('a week of work, %s', (_, isLive) => {
  test('leaves exactly these rows', async () => {
    const world = emptyWorld();
    const step = async () => isLive && world.scan();
    const edit = async (name: string, from: string, to: string) => {
      world.write({ [name]: world.read(name).replace(from, to) });
      await step();
    };
    const endDay = async (day: number, lesson?: string) => {
      if (lesson) world.append(LOG, `- 2026-12-0${day}T18:00:00 | ${lesson}\n`);
      world.write({
        'handoff.md': `# Day ${day}\n\n- Finished part ${day}\n- Next: part ${day + 1}\n`,
      });
      await world.scan();
    };

    // Monday: what is already there is not news.
    world.git('init', '--quiet', '--initial-branch=main');
    world.write({
      'CLAUDE.md': RULES,
      'AGENTS.md': '- Log in UTC.\n',
      [LOG]: '# Human corrections\n\n',
      '.gitignore': 'handoff.md\n',
    });
    world.commit('Start');
    world.git('clone', '--quiet', '.', '../upstream');
    world.git('checkout', '--quiet', '-b', 'old');
    world.write({
      'CLAUDE.md':
        '# Rules\n\n- Install with npm only.\n- Retry gateway calls 9 times.\n- Build with make.\n',
    });
    world.commit('Old ways');
    world.git('checkout', '--quiet', 'main');
    await endDay(1);
    expect(await world.inbox()).toEqual([]);
    await world.run('approve', { ids: [(await world.find('Retry')).id] });

    // Tuesday: a hand edit, which the person owns up to.
    await edit('CLAUDE.md', 'with npm', 'with pnpm');
    await endDay(2, 'Flyway | clear its table');
    const handEdit = (await world.run('inbox', {})).rows.find(
      ({ label }) => label === '1 edit to CLAUDE.md',
    )!;
    await world.run('approve', { ids: [handEdit.id] });
    await world.run('revoke', { ids: [(await world.find('Redis')).id] });
    world.commit('Tidy');

    // Wednesday: a look at an old branch, and back.
    world.git('checkout', '--quiet', 'old');
    await world.scan();
    expect(await world.inbox()).toEqual([]);
    expect(await world.texts()).toContain('Retry gateway calls 9 times.');
    world.git('checkout', '--quiet', 'main');
    await step();
    await endDay(3, 'Deploy | wait for the lock');

    // Thursday: an agent works in a second worktree.
    world.git('worktree', 'add', '--quiet', '../refunds');
    await step();
    world.append('../refunds/CLAUDE.md', '- Refunds need a review.\n');
    world.write({ '../refunds/handoff.md': 'Refund work is half done.\n' });
    await endDay(4);

    // Friday: a pull, and then an agent writes the revoked rule again.
    world.write({
      '../upstream/AGENTS.md': '- Log in UTC, with milliseconds.\n- Never log card numbers.\n',
      '../upstream/GEMINI.md': '- Answer briefly.\n',
    });
    world.gitAt(world.path('../upstream'), 'add', '--all');
    world.gitAt(world.path('../upstream'), 'commit', '--quiet', '--message', 'Logging');
    world.git('pull', '--quiet', '--no-rebase', '--no-edit', '../upstream', 'main');
    await step();
    world.append('CLAUDE.md', '- Cache sessions in Redis.\n');
    await endDay(5, 'Deploy | wait for the lock');
    await world.add('Settlement runs at 03:00.');

    expect(await world.inbox()).toEqual([
      { reason: 'held', label: 'Revoked, came back', text: 'Cache sessions in Redis.' },
      {
        reason: 'file-edit',
        label: '3 edits to docs/memory/lessons.md in shop',
        text: 'Flyway | clear its table\nDeploy | wait for the lock\nDeploy | wait for the lock',
      },
      {
        reason: 'file-edit',
        label: '1 edit to CLAUDE.md in refunds',
        text: 'Refunds need a review.',
      },
      {
        reason: 'pull',
        label: 'A pull made 3 changes to AGENTS.md and GEMINI.md',
        text: 'Log in UTC, with milliseconds.\nNever log card numbers.\nAnswer briefly.',
      },
      { reason: 'written', label: 'New fact', text: 'Settlement runs at 03:00.' },
    ]);
    expect(await world.texts('approved')).toEqual([
      'Install with pnpm only.',
      'Retry gateway calls 3 times.',
    ]);
    expect((await world.find('Flyway')).author).toEqual({ kind: 'unknown' });
    expect((await world.show((await world.find('Day 5')).id)).timeline).toHaveLength(5);

    const servedInWorktree = await call(
      world.asAgent('Codex', world.path('../refunds')),
      'list',
      {},
    );
    const texts = servedInWorktree.memories.map(({ text }) => text);
    expect(texts.filter((text) => /UTC|Day|half done|briefly/.test(text)).sort()).toEqual([
      'Log in UTC.',
      'Refund work is half done.',
    ]);
    expect((await world.run('verify', {})).ok).toBe(true);
  });
});
