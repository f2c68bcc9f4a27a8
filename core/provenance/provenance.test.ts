import { describe, expect, test } from 'vitest';
import { conversationWorld } from '../testing/conversations.ts';
import { codexSession } from '../testing/transcripts-codex.ts';

const START = '- Run the tests first.\n';
const SAID = 'Note that the test environment never calls the tax service. Remember that.';
const WRITTEN = 'Production never calls the tax service.';
const CENTS = 'Prices are stored as integer cents.';

async function worldWithRules(options?: { isRepository: boolean }) {
  const world = await conversationWorld({ 'CLAUDE.md': START }, options);
  const file = world.path('CLAUDE.md');
  const add = (session: ReturnType<typeof world.session>, line: string) => {
    session.edit(file, START, `${START}- ${line}\n`);
    world.append('CLAUDE.md', `- ${line}\n`);
  };
  return { world, file, add };
}

const kindsOf = ({ chain }: { chain: { kind: string }[] }) => chain.map(({ kind }) => kind);

describe('where a memory came from', () => {
  test('the prompt that it came from, not the latest, then the turn, the edit and the commit', async () => {
    const { world, add } = await worldWithRules({ isRepository: true });
    const session = world.session().say('We store prices as integer cents.').reply('Noted.');
    add(
      session
        .say('Rename the helper.')
        .reply('Renamed.')
        .say('Update the notes.')
        .reply('Adding a rule.'),
      CENTS,
    );
    world.commit('Note the cents rule');

    const { chain, differs } = await world.why(CENTS);
    expect(chain).toMatchObject([
      { kind: 'prompt', actor: 'You', text: 'We store prices as integer cents.' },
      { kind: 'turn', actor: 'Claude Code', text: 'Adding a rule.' },
      { kind: 'call', summary: 'edited CLAUDE.md', text: CENTS },
      { kind: 'commit', text: 'Note the cents rule' },
    ]);
    expect(differs).toBeNull();
    expect((await world.find(CENTS)).author).toEqual({ kind: 'agent', name: 'Claude Code' });
    expect(await world.inbox()).toMatchObject([{ reason: 'written', text: CENTS }]);
    expect(kindsOf(await world.why('Run the tests'))).toEqual(['commit']);
  });

  test('an author who is learnt later takes over an edit of unknown authorship', async () => {
    const { world, file } = await worldWithRules();
    world.append('CLAUDE.md', `- ${CENTS}\n`);
    await world.scan();
    expect(await world.inbox()).toMatchObject([{ reason: 'file-edit' }]);

    world.session().say('Write down the price rule.').bash(`echo "- ${CENTS}" >> ${file}`);
    expect(kindsOf(await world.why(CENTS))).toEqual(['prompt', 'call', 'file']);
    expect(await world.inbox()).toMatchObject([{ reason: 'written' }]);
    expect(await world.run('verify', {})).toMatchObject({ ok: true });
  });

  test('an edit of a few words is traced', async () => {
    const { world, file } = await worldWithRules();
    world.session().say('Tests should run last from now on.').edit(file, 'first', 'last');
    world.write({ 'CLAUDE.md': '- Run the tests last.\n' });
    expect(kindsOf(await world.why('tests last'))).toEqual(['file', 'prompt', 'call']);
  });

  test('so is a substitution in the shell', async () => {
    const { world } = await worldWithRules();
    world.session().say('Tests should run last.').bash("sed -i 's/first/last/' CLAUDE.md");
    world.write({ 'CLAUDE.md': '- Run the tests last.\n' });
    expect(kindsOf(await world.why('tests last'))).toContain('call');
  });

  test.each([
    `sed -i '/${CENTS}/d' CLAUDE.md`,
    `echo "- ${CENTS}" >> CLAUDE.md.orig`,
    `cd ../other && echo "- ${CENTS}" >> CLAUDE.md`,
    `python3 tests/all.py -k "${CENTS}"`,
  ])('%s did not write it', async (command) => {
    const { world } = await worldWithRules();
    world.session().say('Go on.').bash(command);
    world.append('CLAUDE.md', `- ${CENTS}\n`);
    expect(kindsOf(await world.why(CENTS))).toEqual(['file']);
  });

  test('a subagent is followed to its parent', async () => {
    const { world, add } = await worldWithRules();
    world
      .session()
      .say('Prices must be integer cents.')
      .subagent('Record the conventions.', (subagent) => add(subagent, CENTS));
    expect((await world.why(CENTS)).chain).toMatchObject([
      { kind: 'prompt', text: 'Prices must be integer cents.' },
      { kind: 'task', text: 'Record the conventions.' },
      { kind: 'call' },
    ]);
  });

  test("Codex's patch, and a write to the store from a shell", async () => {
    const world = await conversationWorld({ 'AGENTS.md': `- ${CENTS}\n` });
    codexSession({ home: world.home, cwd: world.project })
      .say('Keep prices in integer cents.')
      .patch(`*** Begin Patch\n*** Update File: AGENTS.md\n@@\n+- ${CENTS}\n*** End Patch`)
      .say('Deploys happen on Tuesdays.')
      .bash('memoscope add --type fact --content "Deploys are on Tuesdays."');
    await world.add('Deploys are on Tuesdays.');
    expect((await world.why(CENTS)).chain).toMatchObject([
      { kind: 'prompt' },
      { kind: 'call', actor: 'Codex' },
    ]);
    expect(kindsOf(await world.why('Tuesdays'))).toEqual(['prompt', 'call', 'write']);
  });

  test('reading, quoting, rewriting the file around it, or a failed edit makes nobody its author', async () => {
    const { world, file } = await worldWithRules();
    const text = `${START}- ${CENTS}\n`;
    world.write({ 'CLAUDE.md': text });
    world
      .session()
      .say('Tidy up.')
      .tool('Edit', { file_path: file, old_string: 'x', new_string: CENTS }, 'Not found', {
        isError: true,
      })
      .read(file, text)
      .bash(`grep -n "${CENTS}" CLAUDE.md > found.txt`)
      .bash(`echo "${CENTS}" >> docs/other.md`)
      .bash(`echo "${CENTS}" >> docs/old/CLAUDE.md`)
      .bash(`echo "${CENTS}" >> ~/.claude/CLAUDE.md`)
      .tool('Bash', { command: `echo "${CENTS}" >> CLAUDE.md` }, 'Exit code 1', { isError: true })
      .edit(world.path('README.md'), 'a', CENTS)
      .write(file, text);
    expect(kindsOf(await world.why(CENTS))).toEqual(['file']);
    expect((await world.find(CENTS)).author.kind).toBe('unknown');
  });
});

describe('a memory that differs from what was said', () => {
  test('is flagged until it is corrected', async () => {
    const { world, add } = await worldWithRules();
    add(world.session().say(SAID), WRITTEN);
    const { differs } = await world.why(WRITTEN);
    const statement = 'The test environment never calls the tax service.';
    expect(differs).toEqual({
      kind: 'name',
      said: 'test environment',
      found: 'Production',
      statement,
    });
    expect(await world.inbox()).toEqual([
      { reason: 'differs', label: 'Differs from what you said', text: WRITTEN },
    ]);

    await world.run('correct', { id: (await world.find(WRITTEN)).id, text: statement });
    expect((await world.why(statement)).differs).toBeNull();
    expect(await world.inbox()).toEqual([]);
  });

  test('is flagged at a first scan too, and can be dismissed', async () => {
    const world = await conversationWorld();
    const project = world.path('../other');
    world.write({ '../other/CLAUDE.md': `- ${WRITTEN}\n` });
    world
      .session({ cwd: project, startAt: '2026-02-01' })
      .say(SAID)
      .write(`${project}/CLAUDE.md`, `- ${WRITTEN}\n`);
    await world.scan();
    const [row] = (await world.run('inbox', {})).rows;
    expect(row?.reason).toBe('differs');
    await world.run('dismiss', { ids: [row!.id] });
    expect(await world.inbox()).toEqual([]);
  });

  test('gives back the statement without the talk around it, and leaves the rest', async () => {
    const { world, add } = await worldWithRules();
    const said = 'hey, can you remember that drafts expire after 14 days, thanks';
    add(world.session().say(said), 'Drafts expire after 7 days. A nightly job removes them.');
    expect((await world.why('Drafts expire')).differs?.statement).toBe(
      'Drafts expire after 14 days. A nightly job removes them.',
    );
  });

  test('is not flagged when it is the lesson of a complaint', async () => {
    const { world, add } = await worldWithRules();
    add(world.session().say('You skipped the changelog again.'), 'Never skip the changelog.');
    expect((await world.why('the changelog')).differs).toBeNull();
  });

  test('is not flagged when the person changed their mind', async () => {
    const { world, add } = await worldWithRules();
    add(
      world.session().say('Keep backups for 30 days.').reply('Sure?').say('Make it 60.'),
      'Keep backups for 60 days.',
    );
    expect((await world.why('backups')).differs).toBeNull();
  });
});

test('where it went: loads, shell reads and hooks of this project, and starts that record nothing', async () => {
  const { world, file } = await worldWithRules();
  const filler = 'A line of no interest.\n'.repeat(200);
  const loads = { [file]: START };
  world.session().title('Loads').loads(loads).say('Hi.');
  world
    .session()
    .title('Cats')
    .loads({ [file]: '- Other.' })
    .say('Hi.')
    .bash('cat CLAUDE.md', filler + START + filler);
  world
    .session()
    .title('Hooked')
    .loads({ [file]: '- Other.' })
    .say('Hi.')
    .hookContext(START);
  world.session().title('Old').say('Hi.');
  world
    .session({ cwd: world.path('../other') })
    .title('Elsewhere')
    .loads(loads)
    .say('Hi.');

  const { deliveries } = await world.why('Run the tests');
  expect(
    deliveries
      .map(({ session, how, isInferred }) => [session.title, how, isInferred])
      .sort((a, b) => String(a).localeCompare(String(b))),
  ).toEqual([
    ['Cats', 'read with a shell command', false],
    ['Hooked', 'given by a hook', false],
    ['Loads', 'loaded from CLAUDE.md', false],
    ['Old', 'loaded from CLAUDE.md', true],
  ]);
});
