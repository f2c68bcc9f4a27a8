/** Random lives of a store, for property tests. */
import * as fc from 'fast-check';
import { MemoscopeError } from '../../shared/errors.ts';
import { worldWith, type World } from './world.ts';

// Few texts and names, so that steps collide: held writes, twins, merges of corrected memories.
const text = fc.constantFrom(
  'Use npm for scripts',
  'Use pnpm for scripts',
  'Cache sessions in Redis',
  'open',
);
export const steps = fc.array(
  fc.record({
    verb: fc.constantFrom(
      ...([
        'add',
        'add',
        'add',
        'edit',
        'edit',
        'approve',
        'correct',
        'revoke',
        'revokeWrite',
        'restore',
        'accept',
        'dismiss',
        'reapply',
        'merge',
        'relate',
        'undo',
        'undo',
      ] as const),
    ),
    text,
    lines: fc.array(text, { maxLength: 3 }),
    name: fc.constantFrom(undefined, 'a', 'b'),
    pick: fc.nat(20),
  }),
  { minLength: 4, maxLength: 22, size: 'max' },
);
export type Step = typeof steps extends fc.Arbitrary<(infer Each)[]> ? Each : never;

export async function take(world: World, { verb, text: said, lines, name, pick }: Step) {
  const all = world.store.column<string>(
    "SELECT id FROM memories WHERE status <> 'hidden' ORDER BY row",
  );
  const [id, other] = [all[pick % all.length] ?? '', all[(pick + 1) % all.length] ?? ''];
  if (verb === 'add')
    return world.add(said, { type: 'rule', name, fields: { reason: String(pick % 2) } });
  if (verb === 'edit')
    return (
      world.write({ 'CLAUDE.md': lines.map((line) => `- ${line}\n`).join('') }),
      world.scan()
    );
  if (verb === 'correct') return world.run('correct', { id, text: said });
  if (verb === 'revokeWrite')
    return world.run('revoke', {
      ids: [id],
      observation: (await world.show(id)).timeline.findLast((step) => step.canRevokeAlone)?.id,
    });
  if (verb === 'merge') return world.run('merge', { id, into: other });
  if (verb === 'relate') return world.run('relate', { from: id, label: 'needs', to: other });
  if (verb === 'accept') return world.run('accept', { id });
  return verb === 'undo' ? world.run('undo', {}) : world.run(verb, { ids: [id] });
}

export function allowRefusal(error: unknown) {
  if (!(error instanceof MemoscopeError)) throw error;
}

export async function lived(history: Step[], isRepository = false) {
  const world = await worldWith({ 'CLAUDE.md': '- Use npm for scripts\n' }, { isRepository });
  for (const step of history) {
    await take(world, step).catch(allowRefusal);
  }
  return world;
}
