import * as fc from 'fast-check';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { Connectable } from '../../shared/agent-views.ts';
import { call } from '../operations.ts';
import { emptyWorld, type World } from '../testing/world.ts';
import { CONNECTABLE } from './installers.ts';
import { draftOf } from './settings/draft.ts';
import { jsonFile } from './settings/json-file.ts';

const CLAUDE = '~/.claude/settings.json';
const CODEX = '~/.codex/config.toml';
const claude = { harness: 'claude-code' } as const;
const codex = { harness: 'codex' } as const;

const SETTINGS: Record<Connectable, Record<string, string>> = {
  'claude-code': {
    [CLAUDE]:
      '\ufeff{\r\n\t"model": "opus", // the best\r\n\t"permissions": { "allow": ["Bash(ls)"] },\r\n' +
      '\t"hooks": {\r\n\t\t"Stop": [\r\n\t\t\t{ "hooks": [{ "type": "command", "command": "say" }] } // aloud\r\n\t\t]\r\n\t}\r\n}',
    '~/.claude.json': '{\n  "numStartups": 1,\n  "mcpServers": {}\n}\n',
  },
  codex: {
    [CODEX]: '# Mine\nmodel = "opus"\n\n[mcp_servers.docs]\ncommand = "docs" # local\n',
    '~/.codex/hooks.json': '{"model":"opus","hooks":{"Stop":[{"hooks":[{"command":"say"}]}]}}',
  },
  cursor: {
    '~/.cursor/hooks.json':
      '{\n    "version": 1,\n    "hooks": {\n        "stop": [{ "command": "say" },],\n    },\n}\n',
    '~/.cursor/mcp.json': '{\n  // None yet\n}\n',
  },
  opencode: {
    '~/.config/opencode/opencode.jsonc':
      '// Mine\n{\n  "$schema": "https://opencode.ai/config.json",\n  "model": "opus" /* best */\n}\n',
  },
};

/** Every file and folder in the home, other than the store. */
function homeOf({ home }: World) {
  const names = fs.readdirSync(home, { recursive: true, encoding: 'utf8' });
  const contentOf = (path: string) => fs.statSync(path).isFile() && fs.readFileSync(path, 'utf8');
  return Object.fromEntries(
    names
      .filter((name) => !name.startsWith('.memoscope'))
      .map((name) => [name, contentOf(join(home, name))]),
  );
}

function edit(world: World, name: string, change: (text: string) => string) {
  world.write({ [name]: change(world.read(name)) });
}

describe.each(CONNECTABLE)('%s', (harness) => {
  test.each([
    ['no settings', {}],
    ['settings', SETTINGS[harness]],
  ])('with %s, connects as previewed, once, and gives the same bytes back', async (_, files) => {
    const world = emptyWorld();
    const isConnected = async () =>
      (await world.run('agents', {})).find(({ id }) => id === harness)!.isConnected;
    world.write(files);
    const before = homeOf(world);

    const preview = await world.run('previewConnect', { harness });
    expect(homeOf(world)).toEqual(before);
    expect(await world.run('connect', { harness })).toEqual(preview);
    expect(await isConnected()).toBe(true);
    expect((await world.run('connect', { harness })).changes).toEqual([]);

    await world.run('disconnect', { harness });
    expect(homeOf(world)).toEqual(before);
    expect(await isConnected()).toBe(false);
    expect(world.store.all('SELECT * FROM connections')).toEqual([]);
  });

  test('takes out only its own entries from files that have changed since', async () => {
    const world = emptyWorld();
    const changed = (text: string) => `${text.replace('opus', 'haiku')}\n`;
    world.write(SETTINGS[harness]);
    await world.run('connect', { harness });
    for (const name of Object.keys(SETTINGS[harness])) edit(world, name, changed);
    await world.run('connect', { harness });
    await world.run('disconnect', { harness });
    for (const [name, text] of Object.entries(SETTINGS[harness])) {
      expect(world.read(name)).toBe(changed(text));
    }
  });
});

test('adding to any JSON and removing again gives the same text', async () => {
  const file = jsonFile('', [{ at: ['servers', 'own'], value: { args: ['a'] } }]);
  const settings = fc.dictionary(fc.stringMatching(/^[a-z]{1,3}$/), fc.jsonValue(), {
    noNullPrototype: true,
  });
  await fc.assert(
    fc.property(settings, settings, fc.constantFrom('', '  ', '\t'), (rest, servers, indent) => {
      const text = JSON.stringify({ servers, ...rest }, null, indent);
      fc.pre(!('own' in servers));
      const draft = draftOf(text);
      file.add(draft);
      expect(JSON.parse(draft.text).servers.own).toEqual({ args: ['a'] });
      file.remove(draft, file.emptySections!(text));
      expect(draft.text).toBe(text);
    }),
    { seed: 1, examples: [[{}, { a: 'https://a' }, '']] },
  );
});

test('keeps line ends, the byte order mark, the mode and a link', async () => {
  const world = emptyWorld();
  world.write({ '~/dotfiles/claude.json': SETTINGS['claude-code'][CLAUDE]!, '~/.claude/x': '' });
  fs.chmodSync(world.path('~/dotfiles/claude.json'), 0o640);
  fs.symlinkSync('../dotfiles/claude.json', world.path(CLAUDE));
  await world.run('connect', claude);
  expect(world.read('~/dotfiles/claude.json')).toMatch(/^\ufeff.*\t\t"SessionStart"/s);
  expect(world.read(CLAUDE)).not.toMatch(/[^\r]\n/);
  expect(fs.lstatSync(world.path(CLAUDE)).isSymbolicLink()).toBe(true);
  expect(fs.statSync(world.path(CLAUDE)).mode & 0o777).toBe(0o640);
});

test('follows the variables that move settings, and knows each folder', async () => {
  const world = emptyWorld();
  const { variables } = world.context.environment;
  variables.CLAUDE_CONFIG_DIR = variables.CODEX_HOME = variables.XDG_CONFIG_HOME = world.path('to');
  for (const harness of ['claude-code', 'codex', 'opencode'] as const) {
    await world.run('connect', { harness });
  }
  expect(homeOf(world)).toEqual({});
  delete variables.CODEX_HOME;
  expect((await world.run('disconnect', codex)).nextSteps[0]).toContain('still connected');
});

test.each([
  [claude, '~/.claude.json', '{\n"key": "hunter22', 'it is not valid JSON (line 2)'],
  [claude, CLAUDE, '{"hooks": []}', 'its "hooks" is not an object'],
  [claude, CLAUDE, '[]', 'it is not a JSON object'],
  [codex, CODEX, 'a = 1\nkey = hunter22 x', 'it is not valid TOML (line 2)'],
])('leaves every file alone when one is unusable: %j %s %s', async (input, name, text, cause) => {
  const world = emptyWorld();
  world.write({ [name]: text });
  const before = homeOf(world);
  await expect(world.run('connect', input)).rejects.toMatchObject({
    message: `Memoscope cannot edit ${world.path(name)}, because ${cause}. Nothing was changed.`,
  });
  expect(homeOf(world)).toEqual(before);
});

test('puts the first file back when the second cannot be written', async () => {
  const world = emptyWorld();
  world.write({ '~/.claude.json': '{}' });
  fs.chmodSync(world.path('~/.claude.json'), 0o400);
  await expect(world.run('connect', claude)).rejects.toThrow('it is read-only');
  expect(homeOf(world)).toEqual({ '.claude.json': '{}' });
  expect(world.store.all('SELECT * FROM connections')).toEqual([]);
});

test('neither shows nor stores a secret', async () => {
  const world = emptyWorld();
  const mcpServers = {
    db: { args: ['--api-key', 'plainword'], env: { DB: 'otherword' } },
    hosted: { url: 'https://example.org/s/fourthword0123456789abc/mcp' },
    memoscope: { headers: { 'X-Pass': 'thirdword' } },
  };
  world.write({ '~/.claude.json': JSON.stringify({ mcpServers }) });
  const shown = JSON.stringify(await world.run('connect', claude));
  const stored = world.store.value<string>('SELECT json FROM connections');
  expect(shown + stored).not.toMatch(/plainword|otherword|thirdword|fourthword/);
});

test('asks for no repair that connecting has made', async () => {
  const world = emptyWorld();
  world.write({ '~/.config/opencode/opencode.json': '{"mcp":{"memoscope":{"enabled":false}}}' });
  const { nextSteps } = await world.run('connect', { harness: 'opencode' });
  expect(nextSteps.join()).not.toContain('enabled');
});

test("replaces another store's entries in place, and gives them back", async () => {
  const world = emptyWorld();
  const other = emptyWorld();
  const environment = { ...world.context.environment, storeFolder: other.store.folder };
  await call({ ...other.context, environment }, 'connect', codex);
  const before = homeOf(world);
  await world.run('connect', codex);
  expect(JSON.stringify(homeOf(world))).toBe(
    JSON.stringify(before).replaceAll(other.store.folder, world.store.folder),
  );
  await world.run('disconnect', codex);
  expect(homeOf(world)).toEqual(before);
});

test("keeps someone else's handler that has joined its group", async () => {
  const world = emptyWorld();
  await world.run('connect', claude);
  const settings = JSON.parse(world.read(CLAUDE));
  settings.hooks.Stop[0].hooks.push({ command: 'say' });
  world.write({ [CLAUDE]: JSON.stringify(settings) });
  await world.run('disconnect', claude);
  expect(world.read(CLAUDE)).toBe('{"hooks":{"Stop":[{"hooks":[{"command":"say"}]}]}}');
});

test('replaces a hand-written Codex server of the same name', async () => {
  const world = emptyWorld();
  const config =
    '[mcp_servers.memoscope]\nurl = "http://127.0.0.1:1/mcp"\n\n[other]\na = 1 # Mine\n';
  world.write({ [CODEX]: config });
  await world.run('connect', codex);
  expect(world.read(CODEX)).toMatch(
    /^\[mcp_servers.memoscope]\ncommand = .*\nargs = .*\n\n\[other]/,
  );
  await world.run('disconnect', codex);
  expect(world.read(CODEX)).toBe(config);
});

test('replacing a server of another kind keeps the comment of the next table', async () => {
  const world = emptyWorld();
  const next = '# Needs the VPN\n[profiles.live]\nmodel = "x"\n';
  const old =
    '[mcp_servers.memoscope]\nurl = "http://127.0.0.1:1"\n[mcp_servers.memoscope.env]\nA = "1"\n';
  world.write({ [CODEX]: `${old}\n${next}` });
  await world.run('connect', { harness: 'codex' });
  expect(world.read(CODEX)).toContain(next);
  expect(world.read(CODEX)).not.toContain('url =');
});

test('edits servers in an inline TOML table', async () => {
  const world = emptyWorld();
  const config = 'mcp_servers = { docs = { command = "docs" } } # inline\n';
  world.write({ [CODEX]: config });
  await world.run('connect', codex);
  expect(world.read(CODEX)).toContain('memoscope');
  world.append(CODEX, 'model = "x"\n');
  await world.run('disconnect', codex);
  expect(world.read(CODEX)).toBe(`${config}model = "x"\n`);
});

test('lists what agents last did, other MCP clients too', async () => {
  const world = emptyWorld();
  const now = Date.now();
  world.store.run(
    "INSERT INTO activity VALUES ('codex', 'hook', ?), ('Zed', 'write', ?)",
    now,
    now,
  );
  world.store.run(
    "INSERT INTO failures VALUES ('codex', 'New', 'Stop', ?), ('codex', 'Old', NULL, 0)",
    now,
  );
  const time = new Date(now).toISOString();
  expect((await world.run('agents', {})).filter(({ isFound }) => isFound)).toMatchObject([
    { id: 'codex', lastHook: time, failures: [{ time, event: 'Stop', message: 'New' }] },
    { id: 'Zed', canConnect: false, lastWrite: time },
  ]);
});
