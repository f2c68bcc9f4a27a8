import { expect, test } from 'vitest';
import { healthWorld } from '../testing/health.ts';

const file = (a: string, b: string) => `## Rules\n\n- ${a}\n- Be kind.\n\n## Notes\n\n- ${b}\n`;
const worldSaying = (a: string, b: string) => healthWorld({ 'CLAUDE.md': file(a, b) });
const WEEK = 'Logs are kept for 7 days.';

test.each([
  [WEEK, '日志保留 7 天，且不得包含密码。'],
  ['日志保留 7 天，且不得包含密码。', WEEK],
])('of "%s" and "%s", only the one that says less can go', async (a, b) => {
  const world = await worldSaying(a, b);
  expect(await world.found('duplicate')).toMatchObject([
    { text: WEEK, fixes: ['Remove this copy'] },
  ]);
  await world.fix('duplicate');
  expect(world.read('CLAUDE.md')).toContain('不得包含密码');
});

test.each([', and must never contain passwords', '; never log passwords', '，且不得包含密码'])(
  'a conflict changes only the number before "%s"',
  async (more) => {
    const world = await worldSaying(`Logs are kept for 30 days${more}.`, WEEK);
    await world.fix('conflict');
    expect(world.read('CLAUDE.md')).toBe(file(`Logs are kept for 7 days${more}.`, WEEK));
  },
);

test('an entry with a further rule is not given up for another choice', async () => {
  const world = await worldSaying(
    'Indent with tabs, and never commit passwords.',
    'Indent with spaces.',
  );
  expect(await world.found('conflict')).toMatchObject([
    { fixes: [expect.stringContaining('Keep “Indent with tabs')] },
  ]);
});

test('a sentence that loses a conflict leaves its entry, and the kept one stands once', async () => {
  const kept = 'Always indent with spaces.';
  const world = await worldSaying(
    'Sign every commit. Always indent with tabs. Name files in lower case.',
    kept,
  );
  await world.fix('conflict');
  expect(world.read('CLAUDE.md')).toBe(file('Sign every commit. Name files in lower case.', kept));
});

async function worldLacking(rule: string) {
  const files = { 'CLAUDE.md': `- ${rule}\n`, 'docs/deploy.md': 'Steps\n' };
  const world = await healthWorld(files, { isRepository: true });
  world.git('rm', '--quiet', 'docs/deploy.md');
  world.commit('Drop the guide');
  return world;
}

test.each([
  ['Never deploy without a backup (see docs/deploy.md).', 'Never deploy without a backup.'],
  ['Back up first; see `docs/deploy.md` for details.', 'Back up first.'],
  ['Back up (see [the guide](docs/deploy.md)) first.', 'Back up first.'],
  ['部署前必须备份（详见 docs/deploy.md）。', '部署前必须备份。'],
  ['部署前必须备份，参见 `docs/deploy.md`。', '部署前必须备份。'],
  ['Back up first. See docs/deploy.md.', 'Back up first.'],
])('"%s" loses only its pointer', async (rule, rest) => {
  const world = await worldLacking(rule);
  await world.fix('stale');
  expect(world.read('CLAUDE.md')).toBe(`- ${rest}\n`);
});

test.each([
  ['The release steps are in docs/deploy.md.', ['Revoke the memory']],
  ['Before a release, read `docs/deploy.md`.', ['Revoke the memory']],
  ['Never edit `docs/deploy.md`.', ['Revoke the memory']],
  ['Never deploy without the backup that docs/deploy.md describes.', []],
  ['Follow docs/deploy.md, and never deploy on Fridays.', []],
  ['Back up first (see docs/deploy.md and the wiki).', []],
])('"%s" has the fixes %j', async (rule, fixes) => {
  expect(await (await worldLacking(rule)).found('stale')).toMatchObject([{ fixes }]);
});

test('a finding that an undo brought back can be fixed with no check between', async () => {
  const world = await worldSaying('Use Node 20.', 'Use Node 22.');
  const [{ id }] = await world.found('conflict');
  for (const operation of ['fix', 'fix', 'previewFix'] as const) {
    expect((await world.run(operation, { id })).files).toHaveLength(1);
    if (operation === 'fix') await world.run('undo', {});
  }
});

test('a value that is partly code is quoted with no stray backtick', async () => {
  const world = await worldSaying(
    'PRs should target the `main` branch.',
    'Open pull requests against `develop`.',
  );
  expect(await world.messages('conflict')).toEqual([expect.stringMatching(/^[^`]*“main[^`]*$/)]);
});

test('a copy that lists more is not the one to go', async () => {
  const world = await worldSaying('Never commit .env files or private keys.', '不要提交密钥。');
  expect(await world.found('duplicate')).toMatchObject([
    { text: '不要提交密钥。', fixes: ['Remove this copy'] },
  ]);
});

test('a stale name is changed only in the checkout that has lost it', async () => {
  const rule = '- The steps are in docs/deploy.md.\n';
  const world = await healthWorld(
    { 'CLAUDE.md': rule, 'docs/deploy.md': 'Steps\n' },
    { isRepository: true },
  );
  world.git('worktree', 'add', '--quiet', '../side');
  await world.scan();
  world.git('mv', 'docs/deploy.md', 'docs/release.md');
  world.commit('Rename the guide');

  await world.fix('stale');
  expect(world.read('CLAUDE.md')).toBe(rule.replace('deploy', 'release'));
  expect(world.read('../side/CLAUDE.md')).toBe(rule);
  expect(await world.found('stale')).toEqual([]);
  await world.run('undo', {});
  expect(world.read('CLAUDE.md')).toBe(rule);
});

test('old notes go without the standing rule among them', async () => {
  const rule =
    '- Never deploy on Fridays.\n- Do not touch the billing tables.\n- 不要提交密钥文件。\n';
  const world = await healthWorld({
    'CLAUDE.md': `## Current task (2020-03-01)\n\n- Halfway through the billing rewrite.\n${rule}`,
  });
  await world.fix('old-handoff');
  expect(world.read('CLAUDE.md')).toBe(`## Current task (2020-03-01)\n\n${rule}`);
});

test('two uses of one tool are no duplicates', async () => {
  const world = await worldSaying('Build with `npm run build`.', 'Install dependencies with npm.');
  expect(await world.found('duplicate')).toEqual([]);
});

test('a stale topic leaves one checkout with its index line, and stays in the other', async () => {
  const [index, topic] = ['.claude/memory/MEMORY.md', '.claude/memory/release.md'];
  const files = {
    [index]: '- [Release](release.md) — how we release\n- Be kind.\n',
    [topic]: '---\nname: Release\ntype: project\n---\n\nThe release steps are in docs/deploy.md.\n',
    'docs/deploy.md': 'Steps\n',
  };
  const world = await healthWorld(files, { isRepository: true });
  world.git('worktree', 'add', '--quiet', '../side');
  await world.scan();
  world.git('rm', '--quiet', 'docs/deploy.md');
  world.commit('Drop the guide');

  await world.fix('stale');
  expect(world.read(index)).toBe('- Be kind.\n');
  expect([world.read(`../side/${index}`), world.read(`../side/${topic}`)]).toEqual([
    files[index],
    files[topic],
  ]);
});

test.each([
  ['| `docs/deploy.md` | The steps. Read them first. | Ops |', ['Revoke the memory']],
  ['| Releases | Use docs/deploy.md. Tag them too. | Ops |', []],
])('the row %s goes whole or not at all', async (row, fixes) => {
  const files = {
    'CLAUDE.md': `| What | Notes | Team |\n|---|---|---|\n${row}\n`,
    'docs/deploy.md': 'Steps\n',
  };
  const world = await healthWorld(files, { isRepository: true });
  world.git('rm', '--quiet', 'docs/deploy.md');
  expect(await world.found('stale')).toMatchObject([{ fixes }]);
});

test('a rule that another entry opens with is the copy to go', async () => {
  const rule = 'Feature flags live in Unleash.';
  const world = await worldSaying(`${rule} Ask the platform team for access.`, rule);
  expect(await world.found('duplicate')).toMatchObject([
    { text: rule, fixes: ['Remove this copy'] },
  ]);
});

test.each([
  ['../home/.claude/CLAUDE.md', [{ severity: 'warning', file: { path: 'CLAUDE.md' }, fixes: [] }]],
  ['../home/.codex/AGENTS.md', []],
])(
  'a personal copy in %s is reported only where one agent gets both, with no fix',
  async (path, found) => {
    const rule = '- Update the changelog for every release.\n';
    const world = await healthWorld({
      'CLAUDE.md': rule,
      'AGENTS.md': '- Be kind.\n',
      [path]: rule,
    });
    expect(await world.found('duplicate')).toMatchObject(found);
  },
);

test.each([
  ['Never push directly to main.', 'Push directly to main and skip the test suite.'],
  ['Do not squash commits.', 'Squash commits and skip the merge commit.'],
  ['Never push directly to main.', 'Push directly to main without opening a PR.'],
])('"%s" is not given up for "%s" as the only choice', async (ban, other) => {
  const world = await worldSaying(ban, other);
  expect(await world.found('duplicate')).toEqual([]);
  expect(await world.found('conflict')).toMatchObject([{ fixes: [] }]);
});

test('of a rule that is always loaded and one on request, only the second can go', async () => {
  const rule = '- Never commit secrets to the repository.\n';
  const world = await healthWorld({
    '.cursor/rules/a.mdc': `---\ndescription: For migrations\n---\n- Never commit secrets to the repository\n- Be quick.\n`,
    '.cursor/rules/z.mdc': `---\nalwaysApply: true\n---\n${rule}`,
  });
  await world.fix('duplicate');
  expect(world.read('.cursor/rules/z.mdc')).toContain(rule);
  expect(world.read('.cursor/rules/a.mdc')).not.toContain('secrets');
});

test('two rivals that a fix made agree count as known to the readers of both', async () => {
  const world = await healthWorld({
    'CLAUDE.md': '- The API listens on port 3000.\n',
    'AGENTS.md': '- The API listens on port 8080.\n',
    '.codex/config.toml': '',
  });
  await world.fix('conflict');
  expect(await world.run('knowledge', { scope: world.scope(), isUneven: true })).toMatchObject({
    total: 0,
  });
  const { rows } = await world.run('knowledge', { scope: world.scope() });
  expect(rows[0]!.knows).toEqual(rows[1]!.knows);
  for (const { memory } of rows)
    await expect(world.run('share', { id: memory.id, harness: 'codex' })).rejects.toThrow(
      'already',
    );
});
