import type { HookCall } from '../harnesses/dialect.ts';
import { LIMITS } from '../limits.ts';
import { hideInBulk, labelledIfAlone } from '../secrets/bulk.ts';
import { clip } from '../sessions/clip.ts';

/** More than any real call has. Past it, a tool's arguments are not kept. */
const MOST_CHARACTERS = 1_000_000;

/** A copy that is fit for the disk: shortened, and with its secrets hidden. */
export async function redacted(call: HookCall): Promise<HookCall> {
  const labelled: string[] = [];
  const json = JSON.stringify(call.content, (key, value: unknown) => {
    // A command can come as a list of words, of which one labels the next.
    if (Array.isArray(value))
      labelled.push(
        value
          .filter((word) => typeof word === 'string')
          .join(' ')
          .slice(0, LIMITS.messageLength),
      );
    if (typeof value !== 'string') return value;
    const text = clip(value, key === 'output' ? LIMITS.recallLength : LIMITS.messageLength);
    labelled.push(`${key}: ${key === 'prompt' ? labelledIfAlone(text) : text}`);
    return text;
  });
  if (json.length > MOST_CHARACTERS)
    return redacted({ ...call, content: { ...call.content, input: {} } });
  const hide = await hideInBulk([labelled.join('\n')], new Set());
  const content = JSON.parse(json, (_key, value: unknown) =>
    hide && typeof value === 'string' ? hide(value) : value,
  ) as HookCall['content'];
  return { ...call, content };
}
