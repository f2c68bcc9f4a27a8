/** The real Claude Code, Codex and OpenCode, judged by what they send to the model. */
import { resolve } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { bin } from '../../package.json';
import { claudeCode } from './claude-code.ts';
import { codex } from './codex.ts';
import type { ModelRequest, Step } from './model.ts';
import { openCode } from './opencode.ts';
import { setStage } from './stage.ts';

const DRIVERS = [claudeCode, codex, openCode];
const MEMOSCOPE = `'${process.execPath}' '${resolve(bin.memoscope)}'`;
const EVENTUALLY = { timeout: 15_000, interval: 250 };

vi.setConfig({ testTimeout: 180_000 });

function remember(text: string): Step {
  return { remember: { memories: [{ type: 'rule', text }] } };
}

/** Requests are too long to print, so a failure lists the texts instead. */
function foundIn(request: ModelRequest | undefined, ...texts: string[]) {
  return texts.filter((text) => request!.body.includes(text));
}

test('a rule stored through one agent reaches the others, and a revoked one does not', async () => {
  const { memoscope, connect } = setStage();
  const rules = [
    'Invoice totals are stored as integer cents.',
    'Invoice numbers are never reused.',
    'Invoice dates are written in UTC.',
  ];
  const revoked = 'Invoice drafts are deleted every night.';
  const question = 'How do we handle invoice totals, numbers, dates and drafts?';
  const agents = await Promise.all(DRIVERS.map(connect));

  const { id } = await memoscope.json('add', '--type', 'rule', '--content', revoked);
  await memoscope.run('revoke', id, '--reason', 'Auditors need them');
  for (const [index, agent] of agents.entries()) {
    const requests = await agent.runOnce('Take notes.', remember(rules[index]!), remember(revoked));
    expect(foundIn(requests.at(-1), 'Auditors need them')).toHaveLength(1);
  }

  for (const agent of agents) {
    const [request] = await agent.runOnce(question);
    expect(foundIn(request, ...rules, revoked)).toEqual(rules);
  }
});

describe.each(DRIVERS)('$id', (driver) => {
  test('in a run that exits at once, hooks land, why leads to the prompt, and approve is refused', async () => {
    const { store, memoscope, connect } = setStage();
    const agent = await connect(driver);
    const prompt = 'Settle how we round fees, and note it down.';
    const { id } = await memoscope.json('add', '--type', 'fact', '--content', 'Tax is 19%.');
    const approve = `MEMOSCOPE_HOME=${JSON.stringify(store)} ${MEMOSCOPE} approve ${id}`;

    const requests = await agent.runOnce(
      prompt,
      remember('Fees round half to even.'),
      { shell: approve },
      { say: 'That is settled for good.' },
    );
    expect(foundIn(requests.at(-1), 'Only a person can do that')).toHaveLength(1);
    expect((await memoscope.json('show', id)).status).toBe('unreviewed');

    const checks = await memoscope.json('doctor', driver.id);
    expect(checks.filter(({ result }: { result: string }) => result !== 'ok')).toEqual([]);
    // Nothing has scanned, so only the hooks can have brought the conversation in.
    expect(await memoscope.json('search', '--history', 'settled for good')).toHaveLength(1);
    const [written] = await memoscope.json('search', 'fees');
    expect((await memoscope.json('why', written.id)).chain).toContainEqual(
      expect.objectContaining({ kind: 'prompt', text: expect.stringContaining(prompt) }),
    );
  });

  test('a running session gets a correction with its next prompt, and a rescued rule after a compaction', async () => {
    const { memoscope, connect } = setStage();
    const [wrong, right] = ['Payouts retry five times.', 'Payouts retry three times at most.'];
    const { id } = await memoscope.json('add', '--type', 'rule', '--content', wrong);
    await memoscope.run('approve', id);

    const session = await (await connect(driver)).open();
    const [first] = await session.prompt('Never push to the main branch.');
    expect(foundIn(first, wrong, right)).toEqual([wrong]);
    await memoscope.run('correct', id, '--content', right);
    const [second] = await session.prompt('Carry on.');
    expect(foundIn(second, right)).toEqual([right]);
    // The others have it in their history, which cannot be changed.
    expect(foundIn(second, `rule: ${wrong}`)).toHaveLength(driver.id === 'opencode' ? 0 : 1);

    await session.compact();
    const statement = await vi.waitFor(async () => {
      await memoscope.run('scan');
      const [{ items }] = await memoscope.json('receipts');
      return items.find(({ text }: { text: string }) => text.includes('Never push')).id;
    }, EVENTUALLY);
    // In new words, since Codex carries the person's own across a compaction.
    const rescued = 'Changes reach main only by pull request.';
    expect(await memoscope.run('rescue', statement, '--store', '--content', rescued)).toMatchObject(
      {
        code: 0,
      },
    );

    const turn = await session.prompt('Go on.', { shell: 'true', fillsContext: true });
    expect(turn.map(({ kind }) => kind)).toEqual(['turn', 'summary', 'turn']);
    expect(foundIn(turn[2], rescued, right, wrong)).toEqual([rescued, right]);

    await session.compact();
    const [afterManual] = await session.prompt('And on.');
    expect(foundIn(afterManual, rescued)).toEqual([rescued]);
  });
});
