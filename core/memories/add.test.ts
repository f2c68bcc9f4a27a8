import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PERSONAL } from '../../shared/model.ts';
import type { Content } from '../ledger/events.ts';
import { statusOf } from '../state/state.ts';
import { worldWith } from '../testing/world.ts';
import { write, writeAll } from './add.ts';

const TEXTS = ['Use pnpm', 'use pnpm.', 'The port is 80', 'Never deploy on Fridays', 'Likes tea'];

const draft = fc.record({
  type: fc.constantFrom('fact', 'rule'),
  name: fc.constantFrom(undefined, undefined, 'port', 'Port', 'tool'),
  fields: fc.record({ text: fc.oneof(fc.constantFrom(...TEXTS), fc.uuid()) }),
});

async function outcome(contents: Content[], isBatch: boolean) {
  const world = await worldWith();
  await world.add('The port is 80', { scope: PERSONAL, name: 'port' });
  const { id } = await world.add('Never deploy on Fridays', { scope: PERSONAL });
  await world.run('revoke', { ids: [id] });
  const agent = world.asAgent();
  const written = world.store.write(() =>
    isBatch
      ? writeAll(
          agent,
          contents.map((content) => ({ scope: PERSONAL, content })),
        )
      : contents.map((content) => write(agent, PERSONAL, content)),
  );
  expect((await world.run('verify', {})).problems).toEqual([]);
  return written.map(({ state, held }) => [state.id, state.fields, statusOf(state), held?.cause]);
}

test('a batch gives what its writes give one after another', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(draft, { maxLength: 30, size: 'max' }), async (contents) => {
      expect(await outcome(contents, true)).toEqual(await outcome(contents, false));
    }),
    { seed: 1, numRuns: 25 },
  );
});
