/** Names as frameworks, workspaces and libraries have them. */
import { expect, test } from 'vitest';
import { healthWorld } from '../testing/health.ts';

const repositoryWith = (rule: string, files: Record<string, string>) =>
  healthWorld({ 'CLAUDE.md': `- ${rule}\n`, ...files }, { isRepository: true });

const OTHERS = ', `pnpm -F @shop/web lint` and `npm run lint -w apps/api -w apps/web`.';

async function afterRemoving(code: string, name: string) {
  const world = await repositoryWith(`Mind \`${name}()\` here.`, { 'a.src': `${code}\nrest\n` });
  world.write({ 'a.src': 'rest\n' });
  world.commit('Tidy');
  return world.messages('stale');
}

test.each([
  ['innerHTML', 'el.innerHTML = text;'],
  ['useEffect', "import { useEffect } from 'react';\nuseEffect(() => {\n});"],
  ['utcnow', 'stamp = datetime.utcnow()'],
  ['readFileSync', 'return readFileSync(path);'],
])("`%s` is a library's, so its last use may go", async (name, code) => {
  expect(await afterRemoving(code, name)).toEqual([]);
});

test.each([
  ['loadUser', 'const loadUser = () => 1;\nloadUser();'],
  ['loadUser', '  async loadUser(id: string): Promise<User> {\nusers.loadUser(1);'],
  ['loadUser', 'public static List<User> loadUser(\nloadUser(1);'],
  ['LoadUser', 'func (s *Store) LoadUser(id int) error {\ns.LoadUser(1)'],
  ['toSlug', 'fun String.toSlug() = 1\nname.toSlug()'],
  ['parse_header', 'static int\nparse_header(int a)\n{'],
  ['loadUser', 'interface F { loadUser(a: string): void }'],
  ['loadUser', 'loadUser(\n  id: string,\n) {}'],
  ['loadUser', 'loadUser(since = Date.now()) {'],
  ['retry_count', 'self.retry_count = 3\nprint(job.retry_count)'],
  ['API_ROOT', 'fetch(process.env.API_ROOT);'],
])("`%s` is the project's own in %j", async (name, code) => {
  expect(await afterRemoving(code, name)).toEqual([`\`${name}\` was removed.`]);
});

test.each([
  ['app/[slug]/page.tsx', 'The page is `%s`.'],
  ['app/(auth)/login.tsx', 'The page is `%s`.'],
  ['app/routes/$id.tsx', 'The page is `%s`.'],
  ['src/+page.svelte', 'The page is `%s`.'],
  ['docs/My Notes.md', 'Read `%s` first.'],
  ['docs/设计.md', '架构说明见%s，修改前先更新它。'],
  ['src/cron.ts', 'Old sessions are deleted by `%s`.'],
  ['src/valid.ts', 'Validators (e.g. email, phone) live in `%s`.'],
  ['src/log.ts', 'Do not bypass `%s`.'],
])('%s is followed through a rename', async (path, sentence) => {
  const world = await repositoryWith(
    sentence.replace('%s', () => path),
    { [path]: 'Content\n' },
  );
  expect(await world.found('stale')).toEqual([]);
  const renamed = path.replace(/\.\w+$/, '2$&');
  world.git('mv', path, renamed);
  world.commit('Rename');
  await world.fix('stale');
  expect(world.read('CLAUDE.md')).toBe(`- ${sentence.replace('%s', () => renamed)}\n`);
});

test('a pattern in the form of a route is not stale', async () => {
  const world = await repositoryWith('Each is `src/[kind].ts`, run by `bin/run it.ts`.', {
    'src/tax.ts': 'Content\n',
  });
  expect(await world.found('stale')).toEqual([]);
});

test.each([
  'cd apps/api && npm run lint',
  'pnpm --filter @shop/api lint',
  'npm run lint -w apps/api',
  'yarn workspace @shop/api lint',
])('`%s` is of the package that it names', async (command) => {
  const manifest = (name: string, script: string) =>
    JSON.stringify({ name: `@shop/${name}`, scripts: { [script]: 'oxlint' } }, null, 2);
  const world = await repositoryWith(`CI calls \`${command}\`${OTHERS}`, {
    'apps/api/package.json': manifest('api', 'lint'),
    'apps/web/package.json': manifest('web', 'lint'),
  });
  expect(await world.found('stale')).toEqual([]);
  world.write({ 'apps/api/package.json': manifest('api', 'check') });
  world.commit('Rename');
  await world.fix('stale');
  expect(world.read('CLAUDE.md')).toBe(
    `- CI calls \`${command.replace('lint', 'check')}\`${OTHERS}\n`,
  );
});

test("a folder that a command changes into is found from the memory's own", async () => {
  const manifest = (script: string) => JSON.stringify({ scripts: { [script]: 'tsc' } }, null, 2);
  const world = await repositoryWith('Be brief.', {
    'web/CLAUDE.md': '- Run `cd docs && npm run gen`.\n',
    'web/docs/package.json': manifest('gen'),
    'docs/package.json': manifest('gen'),
  });
  world.write({ 'docs/package.json': manifest('api') });
  world.commit('Rename');
  expect(await world.found('stale')).toEqual([]);
});

test.each([
  'Run `npm run lint && npm test` before every commit.',
  'Passwords are hashed with argon2 in `src/auth.ts`.',
])('no fix removes "%s", which still says something', async (rule) => {
  const world = await repositoryWith(rule, {
    'src/auth.ts': 'Content\n',
    'package.json': '{\n"scripts": {\n"lint": "oxlint"\n}\n}\n',
  });
  world.git('rm', '--quiet', 'src/auth.ts');
  world.write({ 'package.json': '{}\n' });
  world.commit('Remove');
  expect(await world.found('stale')).toMatchObject([{ fixes: [] }]);
});
