import { renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  appendOddShapes,
  isWellFormed,
  listingOf,
  readAll,
  scratchHome,
} from '../../testing/transcripts-reading.ts';
import { claudeSession } from '../../testing/transcripts.ts';
import { claudeCode } from './index.ts';

const REJECTED = "The user doesn't want to proceed with this tool use. To go on, the user said:\n";

function start() {
  const home = scratchHome();
  const session = claudeSession({ home, cwd: '/shop' });
  const read = (key = session.path) => readAll(claudeCode, home, key);
  const prompts = async () => (await read()).records.filter(({ kind }) => kind === 'prompt');
  return { home, session, read, prompts };
}

describe("the person's words", () => {
  test.each([
    ['<system-reminder>Be brief.</system-reminder>\nUse cents.', ['prompt: Use cents.']],
    ['<ide_selection>a.ts</ide_selection>Fix <b>this</b>', ['prompt: Fix <b>this</b>']],
    ['<div>mine</div>', ['prompt: <div>mine</div>']],
    ['Go on.<memoscope v="1">Use cents.</memoscope>', ['prompt: Go on.', 'load: Use cents.']],
    ['<command-name>/model</command-name><command-args>big</command-args>', ['notice: /model big']],
    [
      '<command-message>fix</command-message><command-name>/fix</command-name><command-args>the fee</command-args>',
      ['notice: /fix', 'prompt: the fee'],
    ],
    ['<bash-input>ls</bash-input>', ['notice: ls']],
    ['<task-notification>Built.</task-notification>', ['notice: Built.']],
    ['[Request interrupted by user]', ['notice: [Request interrupted by user]']],
    ['<user-memory-input>Use tabs.</user-memory-input>', ['prompt: Use tabs.']],
    [
      'Implement the following plan:\n\n# Fees\n\nIf you need specific details from before exiting…',
      ['prompt/plan: # Fees'],
    ],
  ])('%j', async (text, lines) => {
    const { session, read } = start();
    session.say(text);
    expect((await read()).lines).toEqual(lines);
  });

  test('flags mark text as not theirs', async () => {
    const { session, prompts } = start();
    session.say('Always test.', { isMeta: true }).say('Done.', { origin: { kind: 'peer' } });
    expect(await prompts()).toEqual([]);
  });

  test('answers, notes, rejections and approved plans come out of results', async () => {
    const { session, prompts } = start();
    const details = {
      answers: { 'Store?': 'Postgres' },
      annotations: { 'Store?': { notes: 'v16' } },
    };
    const clarify = `The user wants to clarify these questions.\n- "Lock?"\n  Answer: Row\n- "When?"\n  (No answer provided)`;
    session
      .tool('AskUserQuestion', {}, 'Your questions have been answered: …', { details })
      .tool('Bash', { command: 'rm -r x' }, `${REJECTED}keep it`, { isError: true })
      .tool('AskUserQuestion', {}, REJECTED + clarify, { isError: true })
      .tool('ExitPlanMode', {}, 'User has approved your plan.\n\n## Approved Plan:\n# Fees');
    expect(await prompts()).toMatchObject([
      { form: 'answer', question: 'Store?', text: 'Postgres' },
      { form: 'answer', question: 'Store?', text: 'v16' },
      { form: 'answer', text: 'keep it' },
      { form: 'answer', question: 'Lock?', text: 'Row' },
      { form: 'plan', text: '# Fees' },
    ]);
  });

  test('output that only quotes such a result is not the person', async () => {
    const { session, prompts } = start();
    session
      .bash('cat a', `${REJECTED}push`)
      .bash('cat b', 'User has answered your questions: "a"="b".');
    expect(await prompts()).toEqual([]);
  });

  test('the queue', async () => {
    const { session, read } = start();
    session.queue('also lint').queue('/compact').queue('{"task_id":"b1"}');
    session.line({
      type: 'attachment',
      attachment: { type: 'queued_command', prompt: 'also lint' },
    });
    session.line({ type: 'queue-operation', operation: 'popAll', content: 'no, wait' });
    expect((await read()).lines).toEqual([
      'prompt/queued: also lint',
      'prompt: also lint',
      'withdrawal: no, wait',
    ]);
  });

  test('a dead branch shares its parent with the prompt that replaced it', async () => {
    const { session, prompts } = start();
    session.reply('Ready.').say('first try').rewind(1).say('second try');
    const parent = session.messages[0];
    expect(await prompts()).toMatchObject([{ parent }, { parent }]);
  });
});

test('calls and loads', async () => {
  const { session, read } = start();
  session.loads({ '/shop/CLAUDE.md': '- Cents.' }).hookContext('Restored.');
  session.edit('/shop/a.ts', 'old', 'new').mcp('mcp__notes__add', { text: 'x' }, 'ok');
  expect((await read()).records).toMatchObject([
    { kind: 'load', path: '/shop/CLAUDE.md', text: '- Cents.' },
    { kind: 'load', text: 'Restored.' },
    { action: 'edit', text: '/shop/a.ts', added: 'new', removed: 'old', tokens: 20_000 },
    { kind: 'result' },
    { action: 'mcp', tool: 'mcp__notes__add', added: '{"text":"x"}' },
    { kind: 'result', text: 'ok' },
  ]);
});

describe('compactions', () => {
  test('the summary is unwrapped, and what was preserved is carried', async () => {
    const { session, read } = start();
    session.say('a').reply('b').compact('<analysis>Hm.</analysis>Fees.', { keep: 1 });
    expect((await read()).records.slice(2)).toMatchObject([
      { kind: 'compaction', trigger: 'auto', carried: [session.messages[1]] },
      { kind: 'summary', text: 'Fees.' },
    ]);
  });

  test('a segment that opens with thinking is carried from the record after it', async () => {
    const { session, read } = start();
    session.line({ type: 'assistant', message: { content: [{ type: 'thinking' }] } }).reply('b');
    const [headUuid, carriedFrom] = session.messages;
    const compactMetadata = { preservedSegment: { headUuid } };
    session.line({ type: 'system', subtype: 'compact_boundary', compactMetadata });
    expect((await read()).records[1]).toMatchObject({ carried: [], carriedFrom });
  });

  test('an unknown kind is still a compaction, but clearing results is not', async () => {
    const { session, read } = start();
    session
      .line({ type: 'system', subtype: 'microcompact_boundary' })
      .line({ type: 'compaction-v2' });
    const records = [{ label: 'Old tool results cleared' }, { kind: 'compaction' }];
    expect(await read()).toMatchObject({ unknown: 1, records });
  });
});

describe('sessions', () => {
  test('a subagent is linked to its parent from both sides', async () => {
    const { home, session, read } = start();
    let child = session;
    session.subagent('Audit fees.', (subagent) => (child = subagent.reply('Fine.')));
    const [call, result] = (await read()).records;
    expect(result).toMatchObject({ subagent: child.id });
    expect(await read(child.path)).toMatchObject({
      facts: {
        nativeId: child.id,
        parent: session.id,
        parentCall: call?.kind === 'call' && call.callId,
      },
      lines: ['task: Audit fees.', 'reply: Fine.'],
    });
    expect((await listingOf(claudeCode, home)).folders).toContain(dirname(child.path));
  });

  test('old inline subagents are told apart by ancestry', async () => {
    const { session, read } = start();
    const side = (uuid: string, parentUuid: string | null) =>
      `${JSON.stringify({ type: 'user', isSidechain: true, uuid, parentUuid, message: { content: uuid } })}\n`;
    session.say('go').raw(side('a', null) + side('b', null) + side('a2', 'a'));
    expect((await read()).sessions.slice(1)).toMatchObject([
      { facts: { nativeId: 'a', parent: session.id }, records: [{ kind: 'task' }, { id: 'a2' }] },
      { facts: { nativeId: 'b', parent: session.id }, records: [{ kind: 'task' }] },
    ]);
  });

  test('lines copied from an earlier session stay in this one', async () => {
    const { session, read } = start();
    session.raw('{"type":"user","sessionId":"earlier","message":{"content":"a"}}\n').say('b');
    expect((await read()).sessions.map(({ facts }) => facts)).toEqual([{ nativeId: session.id }]);
  });

  test("a renamed file keeps its id, and the person's title wins", async () => {
    const { session, read } = start();
    session.say('a').line({ type: 'custom-title', customTitle: 'Mine' }).title('Generated');
    renameSync(session.path, join(dirname(session.path), 'copy.jsonl'));
    expect((await read('copy.jsonl')).facts).toEqual({ nativeId: session.id, title: 'Mine' });
  });
});

test('no shape of line makes the reader fail', async () => {
  const { session, read } = start();
  session.say('a').ask('Which?', 'That').edit('/a', 'b', 'c').queue('d').title('e');
  appendOddShapes(session.loads({ '/f': 'g' }).compact('h', { keep: 1 }).path);
  expect((await read()).records.filter((record) => !isWellFormed(record))).toEqual([]);
});
