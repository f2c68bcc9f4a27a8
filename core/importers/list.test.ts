/** What stands above a line, or around its file, stays part of what it says. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PERSONAL } from '../../shared/model.ts';
import { importingWorld } from './testing/importing.ts';

test.each([
  ["Don't:\n- Use npm\n\nDo:\n- Use pnpm", ["Don't: Use npm", 'Use pnpm']],
  ['Always:\n- Run tests\n\nNever:\n- Push to main', ['Never: Push to main', 'Run tests']],
  [
    'Never:\nPush to main\nSkip hooks\n\nLikes tea',
    ['Likes tea', 'Never: Push to main', 'Never: Skip hooks'],
  ],
  [
    'Never:\n- Push to main\n\n- Skip hooks\nLikes tea',
    ['Likes tea', 'Never: Push to main', 'Never: Skip hooks'],
  ],
  ['- Never do these:\n  - Force push\n- Migrate', ['Migrate', 'Never do these: Force push']],
  ['- Avoid:\n- Globals\n- Prefer:\n- Constants', ['Avoid: Globals', 'Constants']],
  ["**Don't**\n- Use npm\n**Do**\n- Use pnpm", ["Don't: Use npm", 'Use pnpm']],
  ['Avoid\n-----\n- Globals\n\nTools\n=====\n\n- Vim', ['Avoid: Globals', 'Vim']],
  ['```\n## Never\nPush to main\n## Habits\nLikes tea\n```', ['Likes tea', 'Never: Push to main']],
  ['Only on staging:\n- Reset the database', ['Only on staging: Reset the database']],
  ['## Foods I cannot eat\n- Peanuts', ['Foods I cannot eat: Peanuts']],
  ['Python:\n- Avoid:\n  - Globals\n- Use uv', ['Python / Avoid: Globals', 'Python: Use uv']],
  ['Here is all that I saved, without changes:\n- Likes tea', ['Likes tea']],
  ['- Likes tea\n\nFoods to avoid:\n- Clams', ['Foods to avoid: Clams', 'Likes tea']],
  [
    '- Likes tea\nInterests and hobbies:\n- Chess\nDo not forget:\n- Milk\nNo-code tools:\n- Zapier',
    ['Chess', 'Likes tea', 'Milk', 'Zapier'],
  ],
  [
    'Never run this:\n```sh\nrm -rf data\n```\n- Likes tea',
    ['Likes tea', 'Never run this: rm -rf data'],
  ],
  ['For your safety, never do these:\n- Run rm', ['For your safety, never do these: Run rm']],
  ['Only when the backup is stored:\n- Drop it', ['Only when the backup is stored: Drop it']],
  ['Never do these\n- Push to main\n\nLikes tea', ['Likes tea', 'Never do these: Push to main']],
  ['Never do these\n====\nPush to main', ['Never do these: Push to main']],
  [
    'Never edit in these folders.\n- dist',
    ['Never edit in these folders.', 'Never edit in these folders: dist'],
  ],
  ['Vegetarian only\n- Likes tea', ['Likes tea', 'Vegetarian only']],
  ['Wife:\n- Likes tea\nSon:\n- Likes tea', ['Son: Likes tea', 'Wife: Likes tea']],
  ['Never use var\n- Use tabs', ['Never use var', 'Use tabs']],
  ['Likes tea\n---\nWrites Go', ['Likes tea', 'Writes Go']],
  ['---\npaths:\n  - "tests/**"\n---\n- Mocks are fine', ['Only for tests/**: Mocks are fine']],
  ['{name} is a placeholder\nLikes tea', ['Likes tea', '{name} is a placeholder']],
])('%j', async (text, expected) => {
  const world = await importingWorld();
  await world.paste(text);
  expect(await world.texts()).toEqual(expected);
});

test.each([
  'Database password:\nYy81kkq0pLm3',
  'API keys:\nYy81kkq0pLm3',
  '## Database password\n\nYy81kkq0pLm3',
  '# Logins\n\n| Service | Password |\n|---|---|\n| db | Yy81kkq0pLm3 |',
])('a secret is hidden by a label outside its entry: %j', async (text) => {
  const world = await importingWorld();
  const { events } = await world.paste(text);
  expect(JSON.stringify(events)).toContain('[redacted]');
  expect(JSON.stringify(events)).not.toContain('Yy81');
});

test.each([
  'Wife:\n- Name is Ann\n\nNotes:\n- Likes tea',
  '## Wife\n- Name is Ann\n## Notes\n- Likes tea',
])('a title that says whom its items are about stays with them: %j', async (text) => {
  const world = await importingWorld();
  await world.paste(text);
  expect((await world.find('Name is Ann')).fields.under).toBe('Wife');
  expect((await world.find('Likes tea')).fields.under).toBeUndefined();
});

test('a title does not change a memory that is there already', async () => {
  const world = await importingWorld();
  await world.run('approve', { ids: [(await world.add('Use pnpm.')).id] });
  await world.paste('Tooling:\n- Use pnpm.');
  expect(await world.texts('approved')).toEqual(['Use pnpm.']);
});

test('a line is left out only where the store has it to the same effect', async () => {
  const world = await importingWorld({ 'AGENTS.md': '## Windows\n\n- Use symlinks\n' });
  await world.paste('Check the changelog');
  await world.paste(
    '## Windows\n- Use symlinks\n## Never on Windows\n- Use symlinks\n## For reviewers\n- Check the changelog',
  );
  expect(await world.texts()).toEqual([
    'Check the changelog',
    'Never on Windows: Use symlinks',
    'Use symlinks',
  ]);
});

async function exportingWorld() {
  const world = await importingWorld({
    'CLAUDE.md': '## Never\n\n- Push to main\n',
    'api/CLAUDE.md': '- Return <b>JSON</b> to @clients\n',
  });
  await world.add('Use yarn', { type: 'decision', name: 'Installer', fields: { reason: 'speed' } });
  await world.add('**Note:** one\n- two: three');
  await world.add('Likes tea', { scope: PERSONAL });
  const path = world.path('~/export.md');
  await world.run('export', { format: 'markdown', out: path });
  return { world, markdown: readFileSync(path, 'utf8') };
}

test('a Markdown export keeps types, names, fields and limits in another store', async () => {
  const { markdown } = await exportingWorld();
  const other = await importingWorld();
  await other.paste(markdown);
  expect(await other.texts()).toEqual([
    '**Note:** one\n- two: three',
    'Likes tea',
    'Never: Push to main',
    'Only for api/: Return <b>JSON</b> to @clients',
    'Use yarn',
  ]);
  expect(await other.named('Installer')).toMatchObject({
    type: 'decision',
    fields: { reason: 'speed' },
  });
});

test('a Markdown export adds nothing to its own store, and brings back nothing revoked', async () => {
  const { world, markdown } = await exportingWorld();
  const ids = (await world.list()).map(({ id }) => id);
  await world.paste(markdown);
  expect(await world.list()).toHaveLength(ids.length);
  await world.run('revoke', { ids });
  await world.paste(markdown);
  expect(await world.list('unreviewed')).toEqual([]);
});
