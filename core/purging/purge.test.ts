import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { encodeFolder } from '../harnesses/claude-code/paths.ts';
import { commit } from '../ledger/commit.ts';
import { conversationWorld } from '../testing/conversations.ts';
import { lived, steps } from '../testing/histories.ts';
import { carry, exportOf, filesHolding, hashOf } from '../testing/snapshots.ts';
import { emptyWorld, worldWith } from '../testing/world.ts';
import { fingerprintOf, scrubberOf } from './fingerprints.ts';
import { targetOf } from './targets.ts';

const SECRET = 'The acquisition of Quokkaberg closes in March';

async function worldWithTheSecret() {
  const world = await conversationWorld(
    { 'CLAUDE.md': `- Use pnpm for scripts\n- ${SECRET}\n` },
    { isRepository: true },
  );
  const session = world
    .session()
    .loads({ [world.path('CLAUDE.md')]: world.read('CLAUDE.md') })
    .say(`${SECRET}. Never tell the press.`)
    .mcp('mcp__memoscope__remember', { text: `Plans:\n${SECRET}` })
    .reply('Noted, and the walrus report is next.')
    .compact('They talked.');
  await world.scan();
  await world.run('history', { search: 'quokkaberg' });
  await world.run('check', {});
  return { world, session, id: (await world.find('Quokkaberg')).id };
}
const everythingIn = async (world: Awaited<ReturnType<typeof worldWith>>) =>
  (await exportOf(world, { conversations: true })).text;

describe('a purged memory', () => {
  test('leaves no byte in the data folder, and the rest stands', async () => {
    const { world, session, id } = await worldWithTheSecret();
    await world.run('correct', { id, text: `${SECRET} 2028`, reason: 'Quokkaberg moved it' });
    const old = await exportOf(world);
    expect(filesHolding(world, 'Quokkaberg')).toContainEqual(expect.stringMatching(/^backups/));

    const report = await world.run('purge', { id });
    expect(filesHolding(world, 'quokka')).toEqual([]);
    expect(await everythingIn(world)).not.toMatch(/quokka/i);
    expect(report).toMatchObject({ memories: 1, quotingSessions: 1, backups: 1 });
    expect(report.outside).toEqual([
      { kind: 'memory file', path: world.path('CLAUDE.md') },
      { kind: 'git history', path: world.path('CLAUDE.md') },
      { kind: 'transcript', path: session.path },
      { kind: 'export', path: old.path },
    ]);
    expect(await world.texts()).toEqual(['Use pnpm for scripts']);
    expect(await world.run('history', { search: 'walrus' })).toHaveLength(1);
    expect(await world.pending()).toContain('Never tell the press.');
    expect(await world.run('backups', {})).toMatchObject([{ reason: 'purge' }]);
    expect((await world.run('overview', {})).lastAction).toBeNull();
    expect((await world.run('rebuild', {})).ok).toBe(true);
  });

  test('does not come back by a rescan, a transcript, an old archive or a write', async () => {
    const { world, session, id } = await worldWithTheSecret();
    const old = await exportOf(world, { conversations: true });
    await world.run('purge', { id });

    world.append('CLAUDE.md', '- Deploy on Tuesdays\n');
    world.write({ 'AGENTS.md': `* **${SECRET.toUpperCase()}**, they say.\n` });
    world.commit('More');
    session.say(`Again: ${SECRET}`);
    await world.scan();
    await world.run('check', {});
    for (const trust of [false, true]) await world.run('import', { path: old.path, trust });
    await expect(world.add(SECRET)).rejects.toThrow(/was purged/);

    expect(await world.texts()).toEqual(['Deploy on Tuesdays', 'Use pnpm for scripts']);
    expect(filesHolding(world, 'quokka')).toEqual([]);
    expect(await everythingIn(world)).not.toMatch(/quokka/i);
    await world.run('correct', { id: (await world.find('pnpm')).id, text: 'Use bun for scripts' });
    expect(world.read('CLAUDE.md')).toBe(
      `- Use bun for scripts\n- ${SECRET}\n- Deploy on Tuesdays\n`,
    );
    await hashOf(world);
  });

  test('takes from other memories only the versions that quote it', async () => {
    const world = await worldWith();
    const { id } = await world.add('收购袋鼠堡的交易三月完成');
    for (const text of ['Start the audit', '备注：收购袋鼠堡的交易三月完成。', 'Finish the audit'])
      await world.add(text, { type: 'handoff', name: 'audit' });
    await world.run('approve', { ids: [(await world.find('Finish')).id] });

    expect((await world.run('purge', { id })).quotingMemories).toMatchObject([{ name: 'audit' }]);
    const { status, timeline } = await world.show((await world.find('Finish')).id);
    expect([status, ...timeline.map(({ after }) => after.text)]).toEqual([
      'approved',
      'Start the audit',
      'Finish the audit',
      'Finish the audit',
    ]);
    expect(filesHolding(world, '袋鼠堡')).toEqual([]);
    await hashOf(world);
  });

  test('of a word or two is not looked for in others, and its name can be used again', async () => {
    const world = await worldWith();
    const { id } = await world.add('blocked', { type: 'task', name: 'audit' });
    await world.add('blocked', { type: 'task', name: 'launch' });
    await world.add('Uploads are blocked on Sundays');
    await world.run('purge', { id });
    await world.add('open', { type: 'task', name: 'audit' });
    expect(await world.texts()).toEqual(['Uploads are blocked on Sundays', 'blocked', 'open']);
  });

  test('goes from another machine that trusts the archive, and only then', async () => {
    const [first, second] = [await worldWith(), emptyWorld()];
    const { id } = await first.add(SECRET);
    await carry(first, second);
    await first.run('purge', { id });
    await carry(first, second, {});
    expect(await second.texts()).toEqual([SECRET]);
    const preview = await second.run('previewImport', {
      path: (await exportOf(first)).path,
      trust: true,
    });
    expect(preview).toMatchObject({
      erased: 1,
      notes: [expect.stringMatching(/1 memory in shop here, for good/)],
    });
    await carry(first, second);
    expect(filesHolding(second, 'quokka')).toEqual([]);
  });

  test('is finished by the next scan if the purge was killed, and can be allowed again', async () => {
    const { world, id } = await worldWithTheSecret();
    const { scope, purge } = targetOf(world.store, { id });
    await commit(world.store, [
      { kind: 'tombstone', id: 'killed', scope, time: 1, erases: [], purge },
    ]);
    await world.scan();
    expect(filesHolding(world, 'quokka')).toEqual([]);

    await world.run('liftPurge', { id: 'killed' });
    expect((await world.add(SECRET)).id).not.toBe(id);
    expect((await world.run('snapshots', {})).purges).toMatchObject([{ isInForce: false }]);
  });

  test('leaves a sound store after any history', async () => {
    await fc.assert(
      fc.asyncProperty(steps, fc.boolean(), async (history, isRepository) => {
        const world = await lived(history, isRepository);
        const { id } = await world.add('Cache sessions in Redis');
        await world.run('purge', { id });
        await world.scan();
        expect(filesHolding(world, 'redis')).toEqual([]);
        const copy = emptyWorld();
        await carry(world, copy);
        expect(await hashOf(copy)).toBe(await hashOf(world));
      }),
      { seed: 14, numRuns: 20 },
    );
  });
});

test('a purged session goes with its subagents and quotes, stays out, and leaves its memories', async () => {
  const world = await conversationWorld({ 'CLAUDE.md': '# Rules\n' });
  const session = world
    .session()
    .say('Quokkaberg is private. Remember that invoices are numbered by year.')
    .subagent('Research Quokkaberg', (subagent) => subagent.reply('Quokkaberg is small.'))
    .edit(world.path('CLAUDE.md'), '', '- Invoices are numbered by year');
  world.session().say('Another talk, about otters.');
  world.append('CLAUDE.md', '- Invoices are numbered by year\n');
  await world.scan();
  await world.run('history', { search: 'quokkaberg' });

  const report = await world.run('purge', { id: session.id });
  expect(report).toMatchObject({
    kind: 'session',
    sessions: 2,
    keptMemories: [{ text: 'Invoices are numbered by year' }],
  });
  session.say('More on Quokkaberg.');
  await world.scan();
  expect((await world.run('sessions', {})).rows.map(({ title }) => title)).toEqual([
    'Another talk, about otters.',
  ]);
  expect(filesHolding(world, 'quokka')).toEqual([]);
  expect(await everythingIn(world)).not.toMatch(/quokka/i);
  await hashOf(world);
});

test('a purged project is not read or written until it is allowed again', async () => {
  const { world } = await worldWithTheSecret();
  await world.run('approve', { ids: [(await world.add('Quokkaberg has nine staff')).id] });
  await world.run('approve', {
    ids: [(await world.add('I like short answers', { scope: 'personal' })).id],
  });
  await world.add('Their lawyer is at Quokkaberg', { scope: 'personal' });
  const old = await exportOf(world);

  expect(await world.run('purge', { id: world.scope() })).toMatchObject({
    kind: 'project',
    memories: 4,
    sessions: 1,
  });
  await world.scan();
  await world.run('check', {});
  await world.run('import', { path: old.path, trust: true });
  await expect(world.add('Anything')).rejects.toThrow(/project was purged/);
  expect(await world.texts()).toEqual(['I like short answers']);
  expect((await world.run('overview', {})).projects.map(({ name }) => name)).toEqual(['Personal']);
  expect(filesHolding(world, 'quokka')).toEqual([]);

  await world.run('liftPurge', { id: (await world.run('snapshots', {})).purges[0]!.id });
  await world.scan();
  expect(await world.texts()).toEqual(['I like short answers', SECRET, 'Use pnpm for scripts']);
  await hashOf(world);
});

test("a topic's name, values and index line go with it, and the preview names all that is erased whole", async () => {
  const world = await conversationWorld();
  const folder = `~/.claude/projects/${encodeFolder(world.project)}/memory`;
  const topic = `---\nname: Walrus plans\ndescription: For the board\ntype: user\n---\n\n${SECRET}\n`;
  world.write({
    [`${folder}/quokkaberg.md`]: topic,
    [`${folder}/MEMORY.md`]: '- [Walrus plans](quokkaberg.md)\n',
  });
  world
    .session()
    .say('Save the walrus plans.')
    .write(world.path(`${folder}/quokkaberg.md`), topic);
  world.session().say('Any walrus plans for 王小麟?');
  await world.scan();
  await world.add(`Checklist: ${SECRET}`, { scope: 'personal' });

  const { id } = (await world.list()).find(({ name }) => name === 'Walrus plans')!;
  const report = await world.run('purge', { id, words: ['Quokkaberg', '王小麟'] });
  expect(report).toMatchObject({
    memories: 3,
    emptiedMemories: [{ scope: { name: 'Personal' } }],
    quotingMemories: [],
  });
  await world.scan();
  expect(await world.texts()).toEqual([]);
  expect([...filesHolding(world, 'quokka'), ...filesHolding(world, '王小麟')]).toEqual([]);
  expect(await everythingIn(world)).not.toMatch(/For the board|Save the walrus/);
});

test("a revoked topic's index line goes with it too", async () => {
  const world = await conversationWorld();
  const folder = `~/.claude/projects/${encodeFolder(world.project)}/memory`;
  world.write({
    [`${folder}/family.md`]: `---\nname: Family\n---\n\n${SECRET}\n`,
    [`${folder}/MEMORY.md`]: '- [Family](family.md) — a daughter, Ottoline\n',
  });
  await world.scan();
  const { id } = (await world.list()).find(({ name }) => name === 'Family')!;
  await world.run('revoke', { ids: [id] });
  await world.run('purge', { id });
  expect(filesHolding(world, 'Ottoline')).toEqual([]);
});

test("a topic's file name goes with it, and another project keeps its file of that name", async () => {
  const world = await conversationWorld();
  const other = world.path('../garden');
  const topicIn = (project: string, text: string) => {
    const folder = `~/.claude/projects/${encodeFolder(project)}/memory`;
    world.write({
      [`${folder}/quokkaberg_deal.md`]: `---\nname: Deal\ntype: project\n---\n\n${text}\n`,
      [`${folder}/MEMORY.md`]: `- [${text}](quokkaberg_deal.md)\n`,
    });
  };
  topicIn(world.project, 'The signing is in March');
  await world.scan();
  await world.run('purge', { id: (await world.list()).find(({ name }) => name === 'Deal')!.id });
  await world.scan();
  await world.run('check', {});
  expect(filesHolding(world, 'quokka')).toEqual([]);
  expect(await everythingIn(world)).not.toMatch(/quokka/i);

  world.write({ '../garden/CLAUDE.md': '# Garden\n' });
  topicIn(other, 'Seeds come from the farm');
  await world.run('scan', { folders: [other] });
  expect(await world.texts()).toContain('Seeds come from the farm');
});

test('a token that the agent repeated goes too, and what is left of the sentence is no loss', async () => {
  const world = await conversationWorld();
  const text = 'The vault phrase is walrus-ottoman-7731 for staging.';
  world
    .session()
    .say(`Always remember: ${text}`)
    .reply('Noted, walrus-ottoman-7731 it is.')
    .compact('They talked.');
  await world.scan();
  await world.run('purge', { id: (await world.add(text)).id });
  expect(await everythingIn(world)).not.toMatch(/walrus/);
  expect(await world.inbox()).toEqual([]);
});

test('extra words are erased wherever they stand', async () => {
  const { world, session, id } = await worldWithTheSecret();
  session.say('Is Quokkaberg still on?');
  await world.scan();
  await expect(world.run('purge', { id, words: ['in'] })).rejects.toThrow(/too short/);
  await world.run('saveSnapshot', { name: 'before-Quokkaberg' });
  await world.run('purge', { id, words: ['Quokkaberg'] });
  expect(await everythingIn(world)).toContain('Is [purged] still on?');
  expect((await world.run('snapshots', {})).named).toMatchObject([{ name: 'before-[purged]' }]);
});

test('a text is found through case, markup and line ends, and never inside a longer word', async () => {
  const word = fc.stringMatching(/^[a-m]{3,8}$/);
  const glue = fc.constantFrom(' ', '\n  ', '** **', '\\n', ', ');
  await fc.assert(
    fc.property(fc.array(word, { minLength: 2, maxLength: 6 }), glue, (words, between) => {
      const scrub = scrubberOf([fingerprintOf(words.join(' '))!]);
      expect(scrub(`xyz ${words.map((each) => each.toUpperCase()).join(between)}. xyz`)).toBe(
        'xyz [purged]. xyz',
      );
      expect(scrub(`${words.join(' ')}z`)).toBe(`${words.join(' ')}z`);
    }),
    { seed: 15 },
  );
});
