/** A scratch world with a session in its project, and receipts as a test wants to read them. */
import type { SessionOptions } from './transcripts.ts';
import { claudeSession } from './transcripts.ts';
import { worldWith } from './world.ts';

export async function conversationWorld(...setUp: Parameters<typeof worldWith>) {
  const world = await worldWith(...setUp);
  const receipts = async () => {
    await world.scan();
    return world.run('receipts', {});
  };
  const said = async (number = -1) =>
    ((await receipts()).at(number > 0 ? number - 1 : number)?.items ?? []).filter(
      ({ kind }) => kind === 'user',
    );
  return {
    ...world,
    receipts,
    /** The person's statements in one receipt, the latest unless named. */
    said,
    session: (options: Partial<SessionOptions> = {}) =>
      claudeSession({ home: world.home, cwd: world.project, ...options }),
    fates: async (number?: number) =>
      Object.fromEntries((await said(number)).map(({ text, fate }) => [text, fate])),
    pending: async () => (await said()).filter(({ pending }) => pending).map(({ text }) => text),
    async why(words: string) {
      await world.scan();
      return world.run('why', { id: (await world.find(words)).id });
    },
  };
}
