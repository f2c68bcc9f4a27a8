import { chmodSync, existsSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { healthWorld } from '../testing/health.ts';
import { filesHolding } from '../testing/snapshots.ts';

const source = (name: string) => `export function ${name}() {\n  return '${name} at work';\n}\n`;
const scripts = (name: string) =>
  `${JSON.stringify({ scripts: { [name]: 'tsc -p .', test: 'vitest' } }, null, 2)}\n`;

function repositoryWith(...rules: string[]) {
  const files = {
    'CLAUDE.md': rules.map((rule) => `- ${rule}\n`).join(''),
    'src/billing/invoice.ts': source('totalOfInvoice'),
    'src/utils.py': 'def roundHalfEven(): pass\n',
    'src/tax.ts': source('taxRate'),
    '文档/说明.txt': '一些说明\n',
    'package.json': scripts('typecheck'),
    Makefile: 'deploy:\n\t./ship\n',
    '.gitignore': 'generated/\n',
  };
  return healthWorld(files, { isRepository: true });
}

test('a renamed path names its commit, and the fix follows later renames', async () => {
  const world = await repositoryWith('Totals are in `src/billing/invoice.ts`.');
  expect(await world.found('stale')).toEqual([]);
  world.git('mv', 'src/billing/invoice.ts', 'src/billing/bill.ts');
  expect(await world.messages('stale')).toEqual([expect.stringContaining('not committed yet')]);
  world.commit('Call it a bill');
  world.git('mv', 'src/billing', 'src/money');
  world.commit('Move billing');

  expect(await world.found('stale')).toMatchObject([
    {
      severity: 'error',
      file: { line: 1 },
      evidence: [{}, { commit: { subject: 'Call it a bill' } }],
    },
  ]);
  await world.fix('stale');
  expect(world.read('CLAUDE.md')).toBe('- Totals are in `src/money/bill.ts`.\n');
  expect(await world.found('stale')).toEqual([]);
});

test.each([
  ['Billing code lives in src/billing/.', '`src/billing/` was renamed to `src/money/`.'],
  ['See billing/invoice.ts for totals.', '`billing/invoice.ts` was renamed to `money/invoice.ts`.'],
  ['Helpers are in `utils.py`.', '`utils.py` was removed.'],
  ['工具函数在src/utils.py里。', '`src/utils.py` was removed.'],
  ['说明见 `文档/说明.txt`。', '`文档/说明.txt` was removed.'],
  ['Run `npm run typecheck` first.', 'The script `typecheck` was renamed to `types`.'],
  ['提交前运行 `pnpm typecheck`。', 'The script `typecheck` was renamed to `types`.'],
  ['Ship with `make deploy`.', 'The script `deploy` was renamed to `release`.'],
  ['Get rates from `taxRate()`.', '`taxRate` was renamed to `rateOfTax`.'],
  [
    'Fees are in `src/fees.ts`.',
    '`src/fees.ts` is not in the repository, and git has no record of it.',
  ],
  ['Round with `roundHalfEven`.', '`roundHalfEven` was removed.'],
  ['Never create utils.py.', undefined],
  ['不要创建 src/utils.py。', undefined],
  ['Name helpers by their job, e.g. `src/utils.py`.', undefined],
  ['`src/utils.py` was removed last spring.', undefined],
  ['Tests match `src/billing/*.test.ts`.', undefined],
  ['Read https://example.org/src/utils.py first.', undefined],
  ['The bundle is `dist/app.js`, and the client `generated/api.ts`.', undefined],
  ['Use `useState` and/or `totalOfInvoice` in Node.js, then `pnpm install`.', undefined],
  ['Totals are in `invoice.ts`, and rates in `src/tax`.', undefined],
])('%s', async (rule, message) => {
  const world = await repositoryWith(rule);
  world.git('mv', 'src/billing', 'src/money');
  world.git('rm', '--quiet', 'src/utils.py', '文档/说明.txt');
  world.write({
    'src/tax.ts': source('rateOfTax'),
    'package.json': scripts('types'),
    Makefile: 'release:\n\t./ship\n',
  });
  world.commit('Tidy up');
  expect(await world.messages('stale')).toEqual(message ? [message] : []);
});

test('a file that is deleted and put back shows at the next check, with no commit', async () => {
  const world = await repositoryWith('Rates are in `src/tax.ts`.');
  const count = async () => (await world.found('stale')).length;
  rmSync(world.path('src/tax.ts'));
  expect(await count()).toBe(1);
  world.write({ 'src/tax.ts': '' });
  expect(await count()).toBe(0);
});

test('a symbol that moved to another file is not stale, but a longer name is another symbol', async () => {
  const world = await repositoryWith('Call `taxRate`.', 'Call `totalOfInvoice`.');
  world.write({ 'src/tax.ts': source('taxRates'), 'src/billing/invoice.ts': '' });
  world.commit('Rework');
  world.write({ 'src/total.ts': source('totalOfInvoice') });
  expect(await world.messages('stale')).toEqual(['`taxRate` was renamed to `taxRates`.']);
});

test('checks that cannot run say so, and the rest run', async () => {
  const rules = '- Rates are in `src/tax.ts`.\n- Use Node 20.\n- Use Node 22.\n';
  const plain = await healthWorld({ 'CLAUDE.md': rules });
  expect(await plain.run('check', {})).toMatchObject({
    findings: [{ rule: 'conflict' }],
    skipped: [{ rule: 'stale', cause: expect.stringContaining('no git repository') }],
  });
  rmSync(plain.project, { recursive: true });
  expect((await plain.run('check', {})).skipped[0]?.cause).toContain('is gone');

  const origin = await repositoryWith('Fees are in `src/fees.ts`.');
  origin.git('commit', '--quiet', '--allow-empty', '--message', 'More');
  plain.gitAt(plain.folder, 'clone', '--quiet', '--depth=1', `file://${origin.project}`, 'shallow');
  await plain.run('scan', { folders: [`${plain.folder}/shallow`] });
  const { findings, skipped } = await plain.run('check', {});
  expect([findings, skipped.some(({ cause }) => cause.includes('shallow'))]).toEqual([[], true]);
});

test('a partial clone says what its history could not show, and reports the rest', async () => {
  const origin = await repositoryWith('See `src/utils.py`, `taxRate` and `npm run typecheck`.');
  origin.git('config', 'uploadpack.allowFilter', 'true');
  origin.git('rm', '--quiet', 'src/utils.py');
  origin.write({ 'src/tax.ts': source('rateOfTax'), 'package.json': scripts('types') });
  origin.commit('Rework');
  const world = await healthWorld({});
  const url = `file://${origin.project}`;
  world.gitAt(world.folder, 'clone', '--quiet', '--filter=blob:none', url, 'partial');
  await world.run('scan', { folders: [`${world.folder}/partial`] });

  const { findings, skipped } = await world.run('check', {});
  expect(findings).toMatchObject([{ message: expect.stringContaining('utils.py` was removed') }]);
  const causes = skipped.map(({ cause }) => cause).join('\n');
  expect(causes).toContain('Scripts were not checked: git could not read the history');
  expect(causes).toContain('Symbols were not checked: git could not read the history');
});

test('a repository with no commit yet has nothing stale, and skips nothing', async () => {
  const world = await healthWorld({ 'CLAUDE.md': '- Call `taxRate`, from `old/tax.ts`.\n' });
  world.git('init', '--quiet');
  await world.run('scan', { folders: [world.project] });
  expect(await world.run('check', {})).toMatchObject({ findings: [], skipped: [] });
});

test("nothing in the repository's configuration is run", async () => {
  const world = await repositoryWith('See `src/utils.py`, `taxRate` and `npm run typecheck`.');
  world.git('rm', '--quiet', 'src/utils.py');
  world.write({
    'src/tax.ts': '',
    'package.json': '{}',
    '.gitattributes': '* diff=own filter=own\n',
  });
  world.commit('Remove things');
  const [program, mark] = [`${world.folder}/program`, `${world.folder}/ran`];
  world.write({ [program]: `#!/bin/sh\ntouch ${mark}\n`, Makefile: 'other:\n' });
  chmodSync(program, 0o755);
  for (const key of 'core.fsmonitor core.pager diff.external diff.own.textconv diff.own.command filter.own.clean filter.own.smudge'.split(
    ' ',
  ))
    world.git('config', key, program);
  expect(await world.found('stale')).toHaveLength(3);
  expect(existsSync(mark)).toBe(false);
});

test('a script is followed through a package.json of one line', async () => {
  const world = await repositoryWith('Seed with `npm run db:seed`.');
  for (const name of ['db:seed', 'seed']) {
    const manifest = { version: '1.0.0', scripts: { test: 'vitest', [name]: 'node s.js' } };
    world.write({ 'package.json': JSON.stringify(manifest) });
    world.commit(`Call it ${name}`);
  }
  expect(await world.found('stale')).toMatchObject([
    { evidence: [{}, { commit: { subject: 'Call it seed' } }], fixes: ['Change it to `seed`'] },
  ]);
});

test("a secret in a commit's subject is neither shown nor stored", async () => {
  const world = await repositoryWith('Rates are in `src/tax.ts`, as `taxRate()`.');
  const token = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;
  world.git('rm', '--quiet', 'src/tax.ts');
  world.commit(`Drop tax, and rotate ${token}`);
  const found = JSON.stringify(await world.found('stale'));
  expect(found).toContain('Drop tax, and rotate');
  expect(found).not.toContain(token);
  expect(filesHolding(world, token)).toEqual([]);
});

test('a sentence stays if the next one points back to it', async () => {
  const world = await repositoryWith('Run `make deploy` to ship. Never do this on Fridays.');
  world.write({ Makefile: 'other:\n\ttrue\n' });
  world.commit('Drop the target');
  expect(await world.found('stale')).toMatchObject([{ fixes: [] }]);
});

test("a package's loss is not hidden by a namesake in another", async () => {
  const packages = ['api', 'web'].flatMap((name) => [
    [`packages/${name}/src/config.ts`, source(`${name}Config`)],
    [`packages/${name}/package.json`, scripts('compile')],
  ]);
  const world = await healthWorld(
    {
      ...Object.fromEntries(packages),
      'packages/web/src/theme.ts': source('theme'),
      'packages/api/AGENTS.md':
        '- Settings are in `src/config.ts`.\n- Run `pnpm compile` first.\n- Colours are in `src/theme.ts`.\n- The web package has its own `src/config.ts`, and needs `pnpm compile`.\n- Styles come from `cd ../site && pnpm compile`.\n',
    },
    { isRepository: true },
  );
  expect(await world.found('stale')).toEqual([]);
  world.git('mv', 'packages/api/src/config.ts', 'packages/api/src/settings.ts');
  world.write({ 'packages/api/package.json': scripts('bundle') });
  world.commit('Rename');
  expect(await world.messages('stale')).toEqual([
    expect.stringContaining('renamed to `src/settings.ts`'),
    expect.stringContaining('renamed to `bundle`'),
  ]);
});
