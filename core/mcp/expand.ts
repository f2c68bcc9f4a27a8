import { MemoscopeError } from '../../shared/errors.ts';
import type { Context } from '../context.ts';
import { KEPT_DAYS } from '../proxy/expiry.ts';
import { readOutput } from '../proxy/outputs.ts';
import type { Answer } from './answer.ts';
import type { Arguments } from './definitions.ts';

/** Under what harnesses take from one tool call. */
const PAGE = 40_000;

/** The id is a digest of the output, so only a conversation that had the output can know it. */
export function expand(
  { store }: Context,
  { id, offset = 0 }: Arguments<'expand'>,
): Promise<Answer> {
  const whole = readOutput(store, /[\da-f]{12}/.exec(id)?.[0] ?? id);
  if (whole === undefined)
    throw new MemoscopeError(
      'not-found',
      `No output is stored under "${id}". Outputs are kept for ${KEPT_DAYS} days. Run the tool again.`,
    );
  // A page does not end in the middle of a character.
  const end = offset + PAGE + Number((whole.codePointAt(offset + PAGE - 1) ?? 0) > 0xffff);
  return Promise.resolve({
    value: { text: whole.slice(offset, end), next: end < whole.length ? end : undefined },
  });
}
