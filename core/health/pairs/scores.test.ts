import { expect, test } from 'vitest';
import { frameOf } from './frame.ts';
import { duplicateScore, LIKELY, likeliestDispute } from './scores.ts';

function verdictOn(one: string, other: string): string {
  const [a, b] = [frameOf(one, false), frameOf(other, false)];
  if ((likeliestDispute(a, b)?.score ?? -Infinity) > LIKELY) return 'conflict';
  return duplicateScore(a, b) > LIKELY ? 'duplicate' : 'nothing';
}

test.each([
  ['a second rule', 'Logs are kept for 30 days and rotated nightly.', 'Logs are kept for 7 days.'],
  ['a second amount', 'Retry uploads 3 times with a 2 second delay.', 'Retry uploads 5 times.'],
  ['a word that goes unsaid', 'Keep lines under 100 characters.', 'Maximum line length is 120.'],
  ['a word that goes unsaid', '时间统一存 UTC。', '数据库里的时间存北京时间。'],
  ['a stand-in', 'Branch off develop for new features.', 'Create feature branches from main.'],
  ['a stand-in', 'HTTP 请求用 axios。', '所有 HTTP 请求都走 fetch。'],
  ['a task for two kinds of tool', 'The broker is Redis.', 'The broker is RabbitMQ.'],
  [
    'a swapped preference',
    'Prefer maps over lists for lookups.',
    'Prefer lists over maps for lookups.',
  ],
  ['a switch', 'Workers run with prefetching on.', 'Workers run with prefetching off.'],
  ['a switch', 'Tracing is enabled by default.', 'Tracing is disabled by default.'],
  [
    'an English rule with a Chinese clause',
    'Logs are kept for 9 days，不含密码。',
    'Logs are kept for 7 days.',
  ],
  ['a report', 'Never squash commits.', 'The user said to squash commits.'],
  ['an infinitive', 'Modules have to stay under 200 lines.', 'Modules have at most 400 lines.'],
  ['a flat ban', '禁止重启网关。', '排查问题时可以重启网关。'],
  ['a counted lack', '连续 30 天没登录算流失。', '连续 60 天没有登录算流失。'],
  ['a fact before "so"', 'Never squash commits.', 'Reviews get noisy, so squash commits.'],
  ['a pronoun after a reason', 'Add snapshots.', "Snapshots are brittle, so don't add them."],
  ['a complaint', '网关必须开启压缩。', '机器负载太高，网关的压缩保持关闭。'],
  ['an occasion', '心跳间隔是 10 秒。', '排查问题时，心跳的间隔设为 30 秒。'],
  ['a negating prefix', 'Run workers as a non-root user.', 'Run workers as root.'],
  ['names of one kind', '鉴权放在 Gateway 层。', '鉴权统一在 Facade 层完成。'],
  ['a log level', 'The log level is info.', 'We log at debug level.'],
  [
    'a bound before "which"',
    'Coverage is at least 70%.',
    'Mind the minimum coverage, which is 85%.',
  ],
])('a conflict is found through %s: %s', (_, a, b) => {
  expect(verdictOn(a, b)).toBe('conflict');
});

test.each([
  ['a keyword', '禁止使用 any 类型。', '不要用 any。'],
  ['a word that goes unsaid', 'SQL 必须使用参数化查询。', 'SQL 一律参数化。'],
  ['a classifier', 'Commands accept `--quiet`.', 'Commands accept the `--quiet` flag.'],
  ['the passive', 'Caddy serves the assets.', 'The assets are served by Caddy.'],
  ['a reason that comes first', '回调要幂等。', '网络会抖动，所以回调要幂等。'],
  ['a phrase and its words', 'Use function components.', 'Write components as functions.'],
  ['a negating prefix', 'Workers run as a non-root user.', 'Never run workers as root.'],
  ['a duty that repeats a ban', 'Handle every parser error.', 'Never ignore parser errors.'],
  ['a ban that points back', '不要在事务里发消息。', '事务中发消息会造成不一致，禁止这样写。'],
  ['"free of"', 'No emoji in headings.', 'Keep headings free of emoji.'],
])('a duplicate is found through %s: %s', (_, a, b) => {
  expect(verdictOn(a, b)).toBe('duplicate');
});

test.each([
  ['an exception', 'Use 2 spaces for indentation.', 'Python files are indented with 4 spaces.'],
  ['a time that counts back', 'Leases last 90 days.', 'Renew leases 30 days before they expire.'],
  [
    'a negation that describes',
    'Lock accounts that are not verified.',
    'Lock accounts that are verified.',
  ],
  ['a case', 'Never email tokens.', 'Email a warning if a token leaks.'],
  ['two commands', 'You may run `helm lint` without asking.', 'Ask before you run `helm upgrade`.'],
  [
    'two verbs that could go unsaid',
    'Write a benchmark for each codec.',
    'Run a benchmark for each codec.',
  ],
  [
    'two statuses',
    'Return 404 when the key is missing.',
    'Return 410 when the key is missing and archived.',
  ],
  ['a baseline and a maximum', '连接池初始连接数为 4。', '连接池最大连接数为 40。'],
  [
    'a deed that is an occasion',
    'Never merge into develop.',
    'Rebase on develop before you merge.',
  ],
  ['a subject with a lack', 'A row without a name goes to the archive.', 'Every row has a name.'],
  ['what is checked', 'Check no job is using the queue.', 'Check that a job is using the queue.'],
  ['a past event', 'The importer was not run.', 'The importer runs hooks.'],
])('nothing is found in %s: %s', (_, a, b) => {
  expect(verdictOn(a, b)).toBe('nothing');
});

test('a ban on a pronoun denies the clause before it', () => {
  const { terms } = frameOf('Docstrings are noise, leave them out.', false);
  expect(terms[0]).toMatchObject({ id: 'docstring', isDenied: true });
});

test.each([
  ['Run the linter after every edit.', "The linter is too slow to run after each edit, so don't."],
  ['发布时不得跳过集成测试。', '集成测试太慢，发布的时候直接跳过就行。'],
])('a denial with no object of its own makes no duplicate of %s', (a, b) => {
  expect(verdictOn(a, b)).not.toBe('duplicate');
});
