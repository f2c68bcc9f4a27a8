/** A brief of a session, for an agent in another harness to continue from. */
import type { Input, Outputs } from '../../shared/api.ts';
import { excerpt } from '../../shared/text.ts';
import { isoTime } from '../../shared/time.ts';
import type { Context } from '../context.ts';
import type { Item } from '../receipts/items.ts';
import { follow, type Follower } from '../receipts/standing.ts';
import { STANDING } from '../receipts/weight.ts';
import { asText } from '../recall/text.ts';
import { readSurvivor } from '../state/read.ts';
import { isServed } from '../verdicts/reach.ts';
import { textOf } from '../state/fields.ts';
import type { Line } from './outline.ts';
import { harnessName, resolveSession } from './read.ts';

const STATEMENTS = 30;
const FILES = 30;
const COMMANDS = 5;
const REPLY_LENGTH = 1500;

export function handoff({ store }: Context, input: Input<'handoff'>): Outputs['handoff'] {
  return store.read(() => {
    const session = resolveSession(store, input.session);
    const follower = follow(store, session);
    const { lines: all, abandoned } = follower.account.outline;
    const lines = all.filter((line) => !abandoned.has(line));

    const statements = standingStatements(follower).flatMap((item) => {
      const { memory } = follower.standing(item);
      const state = memory && readSurvivor(store, memory.id);
      // The person's later verdict on its memory outranks what they said then.
      if (state) return isServed(state) ? textOf(state.fields) : [];
      return item.question === undefined ? item.text : `(Asked: ${item.question}) ${item.text}`;
    });
    const [request, reply] = [lastText(lines, 'prompt'), lastText(lines, 'reply')];
    const failed = new Set(
      lines.flatMap((line) => (line.kind === 'result' && line.isError ? line.callId : [])),
    );
    const calls = lines.filter((line) => line.kind === 'call');
    const edited = calls.filter(({ action, callId }) => action === 'edit' && !failed.has(callId));
    const commands = calls.filter(({ action }) => action === 'shell').slice(-COMMANDS);

    const text = [
      `# Handoff: ${asText(session.title)}`,
      '',
      `From a ${harnessName(session.harness)} session, last active ${isoTime(session.lastAt).slice(0, 16).replace('T', ' ')} UTC. Check the files before you rely on it.`,
      ...section('What the user said that still stands', statements),
      ...section('Where it stopped', [
        ...(request ? [`The user's last message: ${excerpt(request, REPLY_LENGTH)}`] : []),
        ...(reply ? [`The agent's last reply: ${excerpt(reply, REPLY_LENGTH)}`] : []),
      ]),
      ...section(
        'Files changed',
        [...new Set(edited.toReversed().map((call) => follower.shorten(call.text)))].slice(
          0,
          FILES,
        ),
      ),
      ...section(
        'Last commands',
        commands.map(
          ({ text: command, callId }) =>
            excerpt(follower.shorten(command), 200) + (failed.has(callId) ? ' (failed)' : ''),
        ),
      ),
    ];
    return { session: session.nativeId, text: `${text.join('\n')}\n` };
  });
}

/** The weightiest, in the order that they were said. */
function standingStatements(follower: Follower): Item[] {
  const { account } = follower;
  const standing = account.items('user').filter((item) => {
    const { sequel, weight } = account.assess(item);
    const now = weight >= STANDING ? follower.standing(item).standing : undefined;
    return now !== undefined && now !== 'dismissed' && !sequel;
  });
  const weightiest = new Set(
    standing
      .toSorted((a, b) => account.assess(b).weight - account.assess(a).weight)
      .slice(0, STATEMENTS),
  );
  return standing.filter((item) => weightiest.has(item));
}

function lastText(lines: Line[], kind: 'prompt' | 'reply'): string | undefined {
  const line = lines.findLast((each) => each.kind === kind);
  return line && 'text' in line ? line.text : undefined;
}

function section(title: string, items: string[]): string[] {
  return items.length === 0
    ? []
    : ['', `## ${title}`, '', ...items.map((item) => `- ${asText(item)}`)];
}
