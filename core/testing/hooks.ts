/** Runs hooks in this process, with the payloads that a harness would send. */
import { randomUUID } from 'node:crypto';
import { catchUp } from '../hooks/catch-up.ts';
import { runHook } from '../hooks/hook.ts';
import type { World } from './world.ts';

export function hookedSession(
  world: World,
  harness = 'claude-code',
  base: Record<string, unknown> = {},
) {
  const id = (base.session_id as string | undefined) ?? randomUUID();
  const raw = (payload: Record<string, unknown>) =>
    runHook(world.context.environment, harness, () => JSON.stringify(payload), Infinity);
  /** Gives the text that would reach the model. */
  const send = async (event: string, fields: Record<string, unknown> = {}) => {
    const output = await raw({
      session_id: id,
      cwd: world.project,
      prompt_id: randomUUID(),
      hook_event_name: event,
      ...base,
      ...fields,
    });
    if (!output?.startsWith('{')) return output ?? '';
    const answer = JSON.parse(output);
    return (answer.hookSpecificOutput?.additionalContext ?? answer.context) as string;
  };
  return {
    id,
    raw,
    send,
    start: (source = 'startup') => send('SessionStart', { source }),
    prompt: (prompt: string) => send('UserPromptSubmit', { prompt }),
    tool: (
      tool_name: string,
      tool_input: unknown,
      tool_response: unknown = '',
      tool_use_id: string = randomUUID(),
    ) => send('PostToolUse', { tool_name, tool_input, tool_response, tool_use_id }),
    async stop(reply = 'Done.') {
      await send('Stop', { last_assistant_message: reply });
      await catchUp(world.context);
    },
  };
}
