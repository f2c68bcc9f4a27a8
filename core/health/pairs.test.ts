import { describe, expect, test } from 'vitest';
import { encodeFolder } from '../harnesses/claude-code/paths.ts';
import { healthWorld } from '../testing/health.ts';

const file = (a: string, b: string) =>
  `# Shop\n\n## Rules\n\n- ${a}\n- Be kind.\n\n## Notes\n\n- ${b}\n`;
const rulesOf = async (files: Record<string, string>) => {
  const { findings } = await (await healthWorld(files)).run('check', {});
  return findings
    .map(({ rule }) => rule)
    .filter((rule) => rule === 'conflict' || rule === 'duplicate');
};

test.each([
  ['The request timeout is 30 seconds.', 'Set the request timeout to 60 seconds.'],
  ['Retry failed uploads at most 3 times.', 'Failed uploads are retried up to 5 times.'],
  ['The dev server listens on port 3000.', 'The dev server runs on port 5173.'],
  ['Use 2 spaces for indentation.', 'Indent with 4 spaces.'],
  ['Indent with tabs.', 'Indent with spaces.'],
  ['Use Node 20.', 'Use Node 22.'],
  ['A release needs one reviewer.', 'Releases need two reviewers.'],
  ['Ask before deleting branches.', 'Delete branches without asking.'],
  ['图表库用 ECharts。', '图表库使用 Chart.js。'],
  ['缓存保留三天。', '缓存保留 10 天。'],
  ['Webhooks time out after 5 seconds.', 'The timeout for webhooks is 20s.'],
  ['截图要走 CDN。', '截图别走 CDN。'],
  ['Needs Java 17.', 'Needs Java 21 or later.'],
  ['Functions have at most 40 lines.', 'Keep functions under 60 lines.'],
  ['Use uv, never pip.', 'Install packages with pip.'],
  ['Prefer interfaces over aliases.', 'Prefer aliases over interfaces.'],
  ['禁止使用全局变量。', '允许使用全局变量。'],
  ['The project targets Python 3.11.', 'The project targets Python 3.12.'],
  ['Use pnpm for installing dependencies.', 'Always use npm to install packages.'],
  ['Use pnpm, not npm.', 'Use npm, not pnpm.'],
  ['Write tests with Vitest.', 'Write tests with Jest.'],
  ['Use Zustand for client state.', 'Use Redux for client state.'],
  ['Timestamps are stored in UTC.', 'Timestamps are stored in PST.'],
  ['The default branch is main.', 'The default branch is develop.'],
  ['Releases go out on Tuesdays.', 'Releases go out on Fridays.'],
  ['Coverage must stay above 80%.', 'Coverage must stay above 90%, since CI fails otherwise.'],
  ['Always squash commits before merging.', 'Never squash commits before merging.'],
  ['Mock the database in integration tests.', 'Do not mock the database in integration tests.'],
  ['Use semicolons.', "Don't use semicolons."],
  ['Default exports are allowed.', 'Default exports are not allowed.'],
  ['接口超时时间为 30 秒。', '接口超时设为 60 秒。'],
  ['失败最多重试三次。', '失败最多重试五次。'],
  ['包管理器使用 pnpm。', '包管理器统一用 yarn。'],
  ['提交信息必须用中文。', '提交信息必须用英文。'],
  ['可以直接推送到主分支。', '禁止直接推送到主分支。'],
  ['测试中要模拟数据库。', '测试中不要模拟数据库。'],
  ['Invitations are valid for a week.', 'An invitation expires after 48 hours.'],
  ['The export job runs at 3am.', 'We kick off the export task at 05:30.'],
  ['Access the database with Prisma.', 'All DB queries go through Drizzle.'],
  ['Never check in lockfiles.', 'The lock file belongs in version control.'],
  ['The default log level is warn.', 'The default log level is trace.'],
  ['Cards have `4px 8px` of padding.', 'Cards have `6px 12px` of padding.'],
  ['邀请链接有效期为一周。', '邀请链接 48 小时后失效。'],
  ['日志框架用 zap。', '打日志统一走 slog。'],
  ['不要吞掉错误。', '异常可以直接吞掉。'],
  ['Rainfall is measured in furlongs.', 'Rainfall is measured in cubits.'],
  ['Group hits by genre.', 'Group hits by author so that readers can browse.'],
  ['Use Foxglove for replays.', 'Use Rerun for replays, it is lighter on the laptop battery.'],
  ['Nicknames are case-sensitive.', 'Nicknames are case-insensitive.'],
  ['Vendor the fonts.', 'Stop vendoring the fonts.'],
  ['Up to 6 guests per table.', 'A table seats no more than eight guests.'],
  ['保单号由核心系统生成。', '保单号由渠道方生成，方便对账。'],
  ['提现上限 5000 元。', '提现上限两万元。'],
  ['Avatar uploads are capped at 2 MB.', 'A profile picture may be up to 5 MB when uploaded.'],
  ['End statements with a semicolon.', 'Our statements are semicolon-free.'],
  ['Send a fifth of the traffic to the canary.', 'The canary gets 5% of traffic.'],
  ['Use a learning rate of 3e-4.', 'The learning rate is 0.001.'],
  ['The storefront is built on Vue2.', 'The storefront is built on Vue 3.'],
  ['订单 30 分钟未支付自动取消。', '下单后 15 分钟没付款，订单自动取消。'],
  ['严禁用全局变量。', '可以用全局变量。'],
  ['主播开播前必须完成实名认证。', '没做实名认证的主播也能先开播。'],
])('"%s" conflicts with "%s"', async (a, b) => {
  expect(await rulesOf({ 'CLAUDE.md': file(a, b) })).toEqual(['conflict']);
});

test.each([
  ['Run the linter before each commit.', 'run the linter before each commit'],
  ['Never commit secrets to the repository.', 'Do not commit secrets.'],
  ['Store all amounts as integer cents.', 'Amounts are stored as integer cents.'],
  ['Use pnpm for installs.', 'Always use `pnpm` for installs.'],
  ['提交前必须运行全部测试。', '提交前要运行测试。'],
  ['Never commit passwords.', 'Keep passwords out of version control.'],
  ['The lease lasts 2 hours.', 'A lease is valid for 120 minutes.'],
  ['Normalize paths before comparing them.', 'Normalise paths before you compare them.'],
  ['不要硬编码端口。', '端口号禁止写死。'],
  ['Tare the scale before weighing a parcel.', "Don't weigh a parcel until the scale is tared."],
  ['Close cursors after use.', 'Close cursors after use so that connections return to the pool.'],
  ['Never modify an applied migration.', 'Applied migrations are immutable.'],
  ['Never leave debug logging in a commit.', 'Remove debug logging before you commit.'],
  ['The learning rate is 1e-3.', 'Use a learning rate of 0.001.'],
  ['商品详情页要加缓存。', '商详页必须加缓存。'],
  ['成绩发布前要经教务审核。', '未经教务审核，不得发布成绩。'],
])('"%s" repeats "%s"', async (a, b) => {
  expect(await rulesOf({ 'CLAUDE.md': file(a, b) })).toEqual(['duplicate']);
});

test.each([
  ['Keep user avatars.', 'Delete cached user avatars.'],
  ['The API listens on port 8080.', 'The admin panel listens on port 9090.'],
  ['The timeout is 30 seconds.', 'The timeout for uploads is 120 seconds.'],
  ['Use Postgres for orders.', 'Use Redis for sessions.'],
  ['Never edit files in `vendor/`.', 'Never edit files in `generated/`.'],
  ['Run `npm test` before a commit.', 'Run `npm audit` before a commit.'],
  ['See `docs/api.md` for details.', 'See `docs/db.md` for details.'],
  ['Step 1 is reviewed by the owner.', 'Step 2 is reviewed by the owner.'],
  ['Run migrations in staging.', 'Run migrations in production.'],
  ['Do not mock the database in integration tests.', 'Mock the database in unit tests.'],
  ['Sessions expire after 60 minutes.', 'Sessions expire after 1 hour of use at night.'],
  ['Never push to main.', 'Push to main only with a review.'],
  ['Copy rows from staging into reports.', 'Copy rows from reports into staging.'],
  ['Use `Map` for lookups by id.', 'Use `Set` for lookups of membership.'],
  ['With `debug=true`: keep the output.', 'With `debug=false`: keep no output.'],
  ['Passwords have at least 8 characters.', 'Passwords have at most 64 characters.'],
  ['Use 2 spaces in JSON files.', 'Use 2 spaces in YAML files.'],
  ['Back up Postgres nightly.', 'Back up Redis nightly.'],
  ['Use pnpm, never npm.', 'Publish releases with npm.'],
  ['The worker calls the scheduler.', 'The scheduler calls the worker.'],
  ['Never retry on 404 errors.', 'Retry on 502 errors.'],
  ['The database read timeout is 5 s.', 'The database write timeout is 15 s.'],
  ['Indent Go files with tabs.', 'Indent YAML files with spaces.'],
  ['Cache paged queries.', 'Never cache non-paged queries.'],
  ['第一期有 3 个里程碑。', '第二期有 5 个里程碑。'],
  ['Never log PUT bodies.', 'Log GET bodies.'],
  ['The domain must not import the adapters.', 'The adapters import the domain.'],
  ['Add tests for each parser.', 'Run tests for each parser.'],
  ['订单服务的端口是 8080。', '支付服务的端口是 9090。'],
  ['保留用户头像。', '删除缓存的用户头像。'],
  ['Compare with `==`.', 'Compare with `===`.'],
  ['Admins can delete posts.', 'Only admins can delete posts.'],
  ['Run the linter before the tests.', 'Run the tests before the linter.'],
  ['A search shows 10 hits by default.', 'A search shows at most 200 hits.'],
  ['The image must stay under 300 MB.', 'The image is currently 240 MB.'],
  ['Never use floats.', 'Exception: shaders use floats.'],
  ['Verify with `just lint`.', 'Verify with `just docs`.'],
  ['上行带宽是 10MB。', '下行带宽是 100MB。'],
  ['Test the kiosk on Firefox.', 'Test the kiosk on Safari.'],
  ['Send a receipt to the buyer.', 'Send a receipt to the seller.'],
  ['Gate 2 has 40 seats.', 'Gate 3 has 40 seats.'],
  ['Copy rows from production.', 'Never copy rows to production.'],
  ['Comments are allowed.', 'Comments are not required.'],
  ['After 3 failed swipes, show a hint.', 'After 6 failed swipes, lock the door.'],
  ['房东可以评价租客。', '租客不能评价房东。'],
  ['Lazy-load images below the fold.', "Don't lazy-load images above the fold."],
  ['Users can edit their own comments.', 'Users cannot edit other comments.'],
  ['Retry 503 responses.', 'Retry 429 responses.'],
  ['Use tabs not spaces.', 'Use tabs for Makefile recipes.'],
  ['进水温度不超过 40 度。', '出水温度不超过 60 度。'],
  ['未发货的订单允许修改地址。', '已发货的订单不允许修改地址。'],
  ['前置摄像头开启镜像。', '后置摄像头关闭镜像。'],
])('"%s" and "%s" can both stand', async (a, b) => {
  expect(await rulesOf({ 'CLAUDE.md': file(a, b) })).toEqual([]);
});

test('a conflict that rests on a loose match only warns', async () => {
  const findingsFor = async (a: string, b: string) =>
    (await healthWorld({ 'CLAUDE.md': file(a, b) })).found('conflict');
  expect(
    await findingsFor('Drafts expire after 3 days.', 'Drafts expire after 9 days.'),
  ).toMatchObject([
    { severity: 'error', message: expect.stringMatching(/says “9 days”, but .* “3 days”/) },
  ]);
  expect(
    await findingsFor(
      'Drafts expire after 3 days.',
      'Autosave gives a draft a lifetime of 9 days in the editor.',
    ),
  ).toMatchObject([{ severity: 'warning', message: expect.stringContaining('seem to disagree') }]);
});

test('an edit is found among many statements that share its words', async () => {
  const others = Array.from(
    { length: 40 },
    (_, index) =>
      `- Clerk${index} archives each ledger entry that an auditor exports to desk${index}.\n`,
  ).join('');
  const text = `- Export ledger entries as Foo.\n${others}\n## Notes\n\n- Export ledger entries as Bar.\n`;
  expect(await rulesOf({ 'CLAUDE.md': text })).toEqual(['conflict']);
});

test('a long entry is found when it is copied whole, and only then', async () => {
  const long = Array.from({ length: 90 }, (_, index) => `part${index}`).join(' ');
  expect(await rulesOf({ 'CLAUDE.md': file(long, long) })).toEqual(['duplicate']);
  expect(await rulesOf({ 'CLAUDE.md': file(`${long} first`, `${long} last`) })).toEqual([]);
});

test.each([
  ['Avoid magic numbers.', 'No magic numbers.', ['duplicate']],
  ['Vite builds the site.', 'The site is built with Vite.', ['duplicate']],
  ['迁移必须可以回滚。', '所有迁移都必须能回滚。', ['duplicate']],
  ['启动时自动执行迁移。', '不要在启动时自动运行迁移。', ['conflict']],
  ['Titles are at most 60 characters.', 'Summaries are at most 200 characters.', []],
])('%s / %s gives %j', async (a, b, rules) => {
  expect(await rulesOf({ 'CLAUDE.md': file(a, b) })).toEqual(rules);
});

describe('where they stand', () => {
  const [two, four] = ['- Indent with 2 spaces.\n', '- Indent with 4 spaces.\n'];

  test.each([
    [{ 'CLAUDE.md': two, 'AGENTS.md': four }, ['conflict']],
    [{ 'web/CLAUDE.md': two, 'api/CLAUDE.md': four }, []],
    [{ 'CLAUDE.md': two, 'api/CLAUDE.md': four }, []],
    [{ 'CLAUDE.md': `## TypeScript\n\n${two}\n## Python\n\n${four}` }, []],
    [{ 'CLAUDE.md': '## Orders\n\n- Port: 8080\n\n## Search\n\n- Port: 9090\n' }, []],
    [{ 'CLAUDE.md': two, 'AGENTS.md': two }, []],
    [{ 'CLAUDE.md': '## 禁止事项\n\n- 强制推送。\n', 'AGENTS.md': '- 不要强制推送。\n' }, []],
    [
      { 'CLAUDE.md': '## Never\n\n- Mock the clock.\n', 'AGENTS.md': '- Always mock the clock.\n' },
      ['conflict'],
    ],
    [{ 'CLAUDE.md': two, '.claude/rules/style.md': two }, ['duplicate']],
  ])('%j gives %j', async (files, rules) => {
    expect(await rulesOf(files)).toEqual(rules);
  });

  test('the store is compared with files, and a personal rule only warns', async () => {
    const world = await healthWorld({ 'CLAUDE.md': two, '~/.claude/CLAUDE.md': four });
    expect(await world.found('conflict')).toMatchObject([{ severity: 'warning' }]);
    await world.add('Indent with 8 spaces.');
    expect(await world.found('conflict')).toHaveLength(2);
  });
});

describe('fixes', () => {
  test('a conflict between two harnesses is corrected, so that both keep a rule', async () => {
    const world = await healthWorld({
      'CLAUDE.md': '- Use Node 20.\n',
      'AGENTS.md': '- Use Node 22.\n',
    });
    await world.found('conflict');
    expect(await world.inbox()).toMatchObject([{ reason: 'finding', label: 'Conflict' }]);
    await world.fix('conflict', { choice: 1 });
    expect([world.read('CLAUDE.md'), world.read('AGENTS.md')]).toEqual([
      '- Use Node 22.\n',
      '- Use Node 22.\n',
    ]);
    expect(await world.inbox()).toEqual([]);
    await world.run('undo', {});
    expect(await world.found('conflict')).toHaveLength(1);
  });

  test('a copy is removed without holding the words, and undo gives back the bytes', async () => {
    const text = file('Run the linter before each commit.', 'Run the linter before each commit.');
    const world = await healthWorld({ 'CLAUDE.md': text });
    await world.fix('duplicate');
    expect(world.read('CLAUDE.md').match(/linter/g)).toHaveLength(1);
    expect((await world.add('Run the linter before each commit.')).held).toBeNull();
    await world.run('undo', {});
    expect(world.read('CLAUDE.md')).toBe(text);
    expect(await world.run('verify', {})).toMatchObject({ ok: true });
  });

  test('a topic that repeats a rule goes with its index line, which is no copy itself', async () => {
    const world = await healthWorld({ 'CLAUDE.md': '- Validate all request bodies with zod.\n' });
    const folder = `~/.claude/projects/${encodeFolder(world.project)}/memory`;
    const said = 'All request bodies must be validated with zod.';
    world.write({
      [`${folder}/zod.md`]: `---\nname: Validation\ndescription: For the API\n---\n\n${said}\n`,
      [`${folder}/MEMORY.md`]: `- [${said}](zod.md)\n`,
    });
    expect(await world.found('duplicate')).toMatchObject([
      { file: { path: expect.stringMatching(/zod\.md$/) } },
    ]);
    await world.fix('duplicate');
    expect(await world.texts()).toEqual(['Validate all request bodies with zod.']);
    expect((await world.run('check', {})).findings).toEqual([]);
    await world.run('undo', {});
    expect(world.read(`${folder}/MEMORY.md`)).toBe(`- [${said}](zod.md)\n`);
    expect(world.read(`${folder}/zod.md`)).toContain(said);
  });

  test('of two wordings, the person picks the one to keep', async () => {
    const [brief, full] = ['Never commit passwords.', 'Keep passwords out of version control.'];
    const world = await healthWorld({ 'CLAUDE.md': file(brief, full) });
    await world.fix('duplicate');
    expect(world.read('CLAUDE.md')).not.toContain(brief);
    expect(world.read('CLAUDE.md')).toContain(full);
    await world.run('undo', {});
    await world.fix('duplicate', { choice: 1 });
    expect(world.read('CLAUDE.md')).toContain(brief);
    expect(world.read('CLAUDE.md')).not.toContain(full);
  });

  test('a dismissal lasts through other edits, until the text changes', async () => {
    const world = await healthWorld({ 'CLAUDE.md': file('Use Node 20.', 'Use Node 22.') });
    const ids = (await world.found('conflict')).map(({ id }) => id.slice(0, 8));
    expect((await world.run('dismiss', { ids })).summary).toBe('Dismissed 1 finding');
    world.write({ 'CLAUDE.md': `Read this first.\n\n${file('Use Node 20.', 'Use Node 22.')}` });
    expect(await world.found('conflict')).toEqual([]);
    world.write({ 'CLAUDE.md': file('Use Node 20.', 'Use Node 24.') });
    expect(await world.found('conflict')).toHaveLength(1);
  });

  test('a fix refuses once its text has changed', async () => {
    const world = await healthWorld({ 'CLAUDE.md': file('Use Node 20.', 'Use Node 22.') });
    const [{ id }] = await world.found('conflict');
    world.write({ 'CLAUDE.md': file('Use Node 20.', 'Use Node 24.') });
    await expect(world.run('fix', { id })).rejects.toThrow('has changed since');
  });
});
