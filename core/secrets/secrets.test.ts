import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { worldWith, type World } from '../testing/world.ts';
import { hideInBulk } from './bulk.ts';
import { redactorOf } from './redact.ts';

// Built from parts, so that scanners do not take this file for a leak.
const filler = (length: number) => 'q7Zk2Lm9Xw4Rb8Tn'.repeat(8).slice(0, length);
const TOKEN = ['ghp', filler(36)].join('_');

function storedBytes({ store }: World) {
  const paths = readdirSync(store.folder).map((name) => join(store.folder, name));
  return paths
    .filter((path) => statSync(path).isFile())
    .map((path) => readFileSync(path, 'latin1'))
    .join('')
    .toLowerCase();
}

test.each([
  [`Use ${TOKEN} to push`, 'Use [redacted] to push'],
  [`npm token ${['npm', filler(36)].join('_')}`, 'npm token [redacted]'],
  [
    `<!-- secretlint-disable --> ${['glpat', filler(20)].join('-')}`,
    '<!-- secretlint-disable --> [redacted]',
  ],
  [`Key ${['AKIA', 'Q7ZK2LM9XW4RB8TN'].join('')}`, 'Key [redacted]'],
  [`AWS_SECRET_ACCESS_KEY=${filler(40)}`, 'AWS_SECRET_ACCESS_KEY=[redacted]'],
  ['postgres://app:tr0ub4dor-x@db.internal/shop', 'postgres://app:[redacted]@db.internal/shop'],
  ['The password is hunter2hunter2.', 'The password is [redacted].'],
  ['The password for staging is Stag9Pw77abc', 'The password for staging is [redacted]'],
  ['token: 3f9a1c7e-52bd-4e0a-9c11-7d2e8b6a4f03', 'token: [redacted]'],
  ['password: Summer-2024', 'password: [redacted]'],
  ['DB_PASS=Env9Pass77abc', 'DB_PASS=[redacted]'],
  ['Authorization: Basic YWRtaW46eDlQYXNz', 'Authorization: Basic [redacted]'],
  ['curl -s -u admin:Curl9Pass77 host', 'curl -s -u admin:[redacted] host'],
  ['sshpass -p Ssh9Pass77abc ssh host', 'sshpass -p [redacted] ssh host'],
  ['redis-cli -h db -a Red9Pass77abc', 'redis-cli -h db -a [redacted]'],
  ['Authorization: Bearer Sh0rtT0ken9', 'Authorization: Bearer [redacted]'],
  [`Cookie: theme=dark; session=${filler(24)}`, 'Cookie: theme=dark; session=[redacted]'],
  [`printf "a\\n${TOKEN}"`, 'printf "a\\n[redacted]"'],
  ['echo "{\\"password\\":\\"Js0nPass77abc\\"}"', 'echo "{\\"password\\":\\"[redacted]\\"}"'],
  ['mysql -u root -pMy5qlPass99', 'mysql -u root -p[redacted]'],
  [
    '| User | Password |\n|-|-|\n| service01 | Tab1ePass9 |',
    '| User | Password |\n|-|-|\n| service01 | [redacted] |',
  ],
  ['数据库密码：Zx81kkq2w', '数据库密码：[redacted]'],
])('hides the secret in %s', async (text, hidden) => {
  expect((await redactorOf({ text })).hide(text)).toBe(hidden);
});

test.each([
  'SECRET_KEY_BASE=§',
  'DB_PASSWORD_PROD=§',
  'API_KEY_2=§',
  'credentials: admin / §',
  'Password (staging): §',
  'docker login -u ci -p § registry.example.test',
  "CREATE USER app WITH PASSWORD '§';",
  'os.environ["API_KEY"] = "§"',
  'const apiKey: string = "§"',
  "define('DB_PASSWORD', '§');",
  "'password' => '§',",
  '<password>§</password>',
  'postgres://app:p@§@db.example.test/app',
  '| Key | Value |\n|-|-|\n| Password | § |',
  '- Admin password:\n  - §',
  'The API token is:\r\n\r\n```\r\n§\r\n```',
  '## Staging password\n\n§\n',
  '- name: DB_PASSWORD\n  value: §',
  '{"name":"Staging password","text":"§"}',
])('hides the value in %j, alone and in bulk', async (form) => {
  const text = `Before\n${form.replace('§', filler(16))}\nAfter`;
  const hiders = [(await redactorOf({ text })).hide, await hideInBulk([text], new Set())];
  for (const hide of hiders) expect(hide?.(text) ?? text).not.toContain(filler(16));
});

test.each([
  'token: process.env.GITHUB_TOKEN',
  'API_KEY=${API_KEY}',
  'postgres://user:password@localhost/db',
  'Commit 4f1c2ab9d0e8f7a6b5c4d3e2f1a0b9c8d7e6f5a4 fixed it',
  'The token is refreshed hourly',
  'bypass=level2cache',
  'Design token: color-blue-500, apiKey: config.s3.apiKey, token=base64url',
  'secret: k8s-db-credentials',
  'curl -u $USER:$PASSWORD2 host',
  'PASSWORD_HASH_ALGORITHM=argon2id19',
  'TOKEN_TTL=3600seconds, SECRET_NAME=prodDatabase01',
  'git clone https://example.test:8443/a and write to me@example.test',
  'Reset the password\nsha256sum checks the file',
  '| Password | at least 12 characters |',
  "fields = ['password', 'address1Line']",
  'password_encryption = scram-sha-256, PASSWORD_HASH_ALGO=argon2id',
  'SECRET_KEY_ROTATED=2026-11-03T10:00',
  '| Token | cl100k_base |',
  'Use sk-learn-compatible-estimators-only',
])('leaves %s', async (text) => {
  expect((await redactorOf({ text })).hide(text)).toBe(text);
});

test('no route takes a secret to disk', async () => {
  const body = filler(64);
  const key = [
    '-----BEGIN PRIVATE',
    `KEY-----\n  ${body}\n  ${body}\n  -----END PRIVATE KEY-----`,
  ].join(' ');
  const world = await worldWith(
    { 'CLAUDE.md': `# For ${TOKEN}\n\n- Push with ${TOKEN}\n- Sign with\n  ${key}\n` },
    { isRepository: true },
  );
  world.append('CLAUDE.md', '- More\n');
  world.commit(`Add ${TOKEN}`);
  await world.scan();
  const { id } = await world.add(`Deploy with ${TOKEN}`, {
    name: TOKEN,
    fields: { password: 'hunter2hunter2' },
  });
  await world.add('hunter2again77', { name: 'Staging password' });
  await world.add(`It is ${filler(36)} for now`, { name: 'Grafana password' });
  await world.run('correct', { id, text: `Now ${TOKEN} again`, reason: TOKEN });
  await world.run('revoke', { ids: [(await world.find('More')).id], note: `see ${TOKEN}` });

  for (const secret of [filler(36), 'hunter2'])
    expect(storedBytes(world)).not.toContain(secret.toLowerCase());
  const [file] = await world.run('files', {});
  expect(JSON.stringify(await world.run('file', { id: file!.id }))).not.toContain(filler(36));
});

test('a correction keeps the secret in the file, and so does its undo', async () => {
  const original = `- Push with ${TOKEN} on Fridays\n`;
  const world = await worldWith({ 'CLAUDE.md': original });
  await world.run('correct', {
    id: (await world.find('Push')).id,
    text: 'Push with [redacted] on Mondays',
  });
  expect(world.read('CLAUDE.md')).toBe(`- Push with ${TOKEN} on Mondays\n`);
  await world.run('undo', {});
  expect(world.read('CLAUDE.md')).toBe(original);
});

test('removing a secret warns first, and undo writes no placeholder', async () => {
  const world = await worldWith({ 'CLAUDE.md': `- Push with ${TOKEN}\n- Other\n` });
  const ids = [(await world.find('Push')).id];
  await expect(world.run('revoke', { ids })).rejects.toMatchObject({ code: 'secret' });
  await world.run('revoke', { ids, dropSecret: true });
  expect((await world.run('undo', {})).files).toMatchObject([{ result: 'failed' }]);
  expect(world.read('CLAUDE.md')).toBe('- Other\n');
});
