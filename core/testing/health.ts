/** A scratch world, and its findings as a test wants to read them. */
import type { FindingRule } from '../../shared/health-views.ts';
import { conversationWorld } from './conversations.ts';

export async function healthWorld(...setUp: Parameters<typeof conversationWorld>) {
  const world = await conversationWorld(...setUp);
  const found = async (rule: FindingRule) =>
    (await world.run('check', {})).findings.filter((finding) => finding.rule === rule);
  return {
    ...world,
    found,
    messages: async (rule: FindingRule) =>
      (await found(rule)).map(({ message }) => message.replace(/ in [\da-f]{7}\.$/, '.')),
    async fix(rule: FindingRule, options: { choice?: number; dropSecret?: boolean } = {}) {
      return world.run('fix', { id: (await found(rule))[0]!.id, ...options });
    },
  };
}
