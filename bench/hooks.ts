/** Times each hook as Claude Code runs it, against an empty Node process. */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMAND } from './scratch.ts';
import type { Seeded } from './seed.ts';
import { medianTimes } from './statistics.ts';

const ROUNDS = 21;
const LONG_PROMPT_SENTENCES = 300;

export function measureHooks(seeded: Seeded): Promise<Record<string, number>> {
  const { env, folder, project: cwd, texts, sentence } = seeded;
  const empty = join(folder, 'empty.cjs');
  writeFileSync(empty, '');
  const node = (args: string[], input: string): Buffer =>
    execFileSync(process.execPath, args, { env, cwd, input, stdio: 'pipe' });
  const hook = (hook_event_name: string, round: number, rest: object): Buffer => {
    const payload = { session_id: `bench-${round}`, cwd, hook_event_name, ...rest };
    return node([COMMAND, 'hook', 'claude-code'], JSON.stringify(payload));
  };
  const prompt = (round: number, text: string): Buffer =>
    hook('UserPromptSubmit', round, { prompt: text });

  const longPrompts = Array.from({ length: ROUNDS }, () =>
    Array.from({ length: LONG_PROMPT_SENTENCES }, sentence).join('. '),
  );

  return medianTimes(ROUNDS, {
    empty: () => node([empty], ''),
    'start hook': (round) => hook('SessionStart', round, { source: 'startup' }),
    'prompt hook, nothing relevant': (round) => prompt(round, 'Please rename the helper.'),
    'prompt hook, relevant': (round) => prompt(round, texts[round * 7 + 1] ?? ''),
    'prompt hook, 25 kB': (round) => prompt(round, longPrompts[round] ?? ''),
    'tool hook': (round) =>
      hook('PostToolUse', round, {
        tool_name: 'Bash',
        tool_use_id: `call-${round}`,
        tool_input: { command: 'ls' },
        tool_response: { stdout: 'CLAUDE.md' },
      }),
    'stop hook': (round) => hook('Stop', round, { last_assistant_message: sentence() }),
  });
}
