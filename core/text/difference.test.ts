import { expect, test } from 'vitest';
import { differenceBetween } from './difference.ts';

test.each([
  [
    'Retry a failed upload at most 3 times.',
    'Failed uploads are retried at most 5 times.',
    'number',
    '3',
    '5',
  ],
  [
    'Keep backups for thirty days.',
    'Backups are kept for 90 days.',
    'number',
    'thirty days',
    '90 days',
  ],
  ['The timeout is 1,500 ms.', 'Timeout: 2000 ms', 'number', '1,500 ms', '2000 ms'],
  ['Use port 8080.', 'Use port 3000.', 'number', '8080', '3000'],
  ['每批最多 200 条记录。', '每批最多 500 条记录。', 'number', '200', '500'],
  ['失败后最多重试三次', '失败后最多重试五次', 'number', '三', '五'],
  [
    'The test environment never calls the gateway.',
    'Production never calls the gateway.',
    'name',
    'test environment',
    'Production',
  ],
  ['测试环境不调用支付网关', '生产环境不调用支付网关', 'name', '测试环境', '生产环境'],
  ['Use pnpm.', 'Use yarn.', 'name', 'pnpm', 'yarn'],
  ['Invoices are sent on Fridays.', 'Invoices are sent on Mondays.', 'name', 'Fridays', 'Mondays'],
  [
    'Cache entries expire after 5 minutes.',
    'Cache entries expire after 5 hours.',
    'number',
    '5 minutes',
    '5 hours',
  ],
  [
    'Send alerts through PagerDuty.',
    'Alerts are sent through Opsgenie.',
    'name',
    'PagerDuty',
    'Opsgenie',
  ],
  ['Write the logs to stderr.', 'Write the logs to stdout.', 'name', 'stderr', 'stdout'],
  [
    'Never touch files under vendor/.',
    'Never touch files under generated/.',
    'name',
    'vendor',
    'generated',
  ],
  ['Timestamps are stored in UTC.', 'Timestamps are stored in PST.', 'name', 'UTC', 'PST'],
  [
    'Never squash commits on release branches.',
    'Always squash commits on release branches.',
    'polarity',
    'Never',
    '',
  ],
  [
    'The cache is shared between tenants.',
    "The cache isn't shared between tenants.",
    'polarity',
    '',
    "isn't",
  ],
  ['Use pnpm, not npm.', 'Use npm, not pnpm.', 'name', 'pnpm', 'npm'],
  [
    'Use Vite for the docs site, not Astro.',
    'The docs site uses Astro, not Vite.',
    'name',
    'Vite',
    'Astro',
  ],
  ['Attachments may be 25MB.', 'Attachments may be 25GB.', 'number', '25MB', '25GB'],
  ['The report goes out at 7am.', 'The report goes out at 7 pm.', 'number', '7am', '7 pm'],
  [
    'Keep 3 daily copies and 12 monthly archives.',
    'Keep 12 daily copies and 3 monthly archives.',
    'number',
    '3',
    '12',
  ],
  ['Raise the pool size from 10 to 40.', 'The pool size is 10.', 'number', '40', '10'],
  ['Latency must stay below 200 ms.', 'Latency must stay above 200 ms.', 'name', 'below', 'above'],
  ['Priya maintains the search index.', 'Tom maintains the search index.', 'name', 'Priya', 'Tom'],
  [
    'Tag the commit before publishing the package.',
    'Tag the commit after publishing the package.',
    'name',
    'before',
    'after',
  ],
  ['发布流程由王芳负责。', '发布流程由陈杰负责。', 'name', '王芳', '陈杰'],
  ['不要自动合并代码', '自动合并代码', 'polarity', '不', ''],
])('"%s" is not "%s"', (said, found, kind, saidWords, foundWords) => {
  expect(differenceBetween(said, found)).toMatchObject({
    kind,
    said: saidWords,
    found: foundWords,
  });
});

test.each([
  ['Retry at most three times.', 'Retried at most 3 times.'],
  ['Do not add dependencies without asking me.', 'Ask before adding dependencies.'],
  ['Never modify generated files.', 'Generated files must not be edited.'],
  ['We use an outbox instead of a queue.', 'Outbox, not a queue.'],
  ['We use Postgres for reports.', 'We use PostgreSQL for reports.'],
  ['Never run the seed script in production.', 'Run the seed script only in staging.'],
  ['Do not log full card numbers.', 'Mask card numbers in logs.'],
  ["Don't use the legacy parser.", 'Removed the legacy parser.'],
  ['Fix the bug in TICKET-12.', 'Fixed 3 bugs.'],
  ['Add the field to `Options` (line 240).', 'Added the field to `Options` (line 252).'],
  ['Sessions expire after 120 seconds.', 'Sessions expire after 2 minutes.'],
  ['The job starts at 9pm.', 'The job starts at 21:00.'],
  ['Set the timeout to 30 seconds.', 'Timeout: 30'],
  ['Allow 3 retries and 5 workers.', 'Allow 5 workers and 3 retries.'],
  [
    'Tag the commit before publishing the package.',
    'Publish the package after tagging the commit.',
  ],
  ["Don't forget to sign each release.", 'Sign each release.'],
  ['Do not put gluten in the menu items.', 'Menu items are gluten-free.'],
  ['Should we deploy on Fridays?', 'We never deploy on Fridays.'],
  ['Pages hold 20 rows.', 'The importer reads 500 rows from each of the archived exports.'],
])('"%s" agrees with "%s"', (said, found) => {
  expect(differenceBetween(said, found)).toBeUndefined();
});

test('of two negations, the one that is gone is named', () => {
  const [said, found] = ['Do not run migrations without asking.', 'Run migrations without asking.'];
  expect(differenceBetween(said, found)).toMatchObject({ said: 'not', found: '' });
});
