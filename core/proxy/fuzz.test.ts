/** Requests and streams, with other values in any of their fields. */
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { messageOf } from '../../shared/errors.ts';
import { damage, damaged, FUZZ_TIMEOUT, readEverything, runs } from '../testing/noise.ts';
import { worldWith } from '../testing/world.ts';
import { eventsIn } from './bodies.ts';
import { createObserver } from './observer.ts';
import { SYSTEM, talk } from './testing/observed.ts';
import { logOf, WIRES } from './testing/wire.ts';
import { loadDialects } from './turn.ts';

vi.setConfig({ testTimeout: FUZZ_TIMEOUT });

const streamOf = (events: unknown[], end = '\n') =>
  events.map((event) => `data: ${JSON.stringify(event)}${end}${end}`).join('');

test.each(WIRES)(
  'any exchange in $name is recorded, or passed on as not of that API',
  async (wire) => {
    const calls = ['a', 'b', 'c'].map((call) => ({ call, output: logOf(call, 3000) }));
    const history = [...talk(2), ...calls, { user: 'Go on.' }];
    const exchanges = [history.slice(0, 3), history, history.slice(2)].map((said) => ({
      request: wire.request(said, SYSTEM),
      events: wire.events('Done.'),
    }));
    await fc.assert(
      fc.asyncProperty(damage(12), async (changes) => {
        const world = await worldWith({ 'CLAUDE.md': '- Use tabs\n' });
        const options = {
          upstream: '',
          port: 0,
          restore: true,
          budget: 1000,
          scope: world.scope(),
        };
        const observer = createObserver(world.context, await loadDialects(), options);
        const failures: string[] = [];
        for (const exchange of damaged(exchanges, changes)) {
          const body = { bytes: Buffer.from(JSON.stringify(exchange?.request ?? null)) };
          const seen = await observer
            .observe({ url: wire.path, headers: {}, credentials: [], body })
            .catch(messageOf);
          if (typeof seen === 'string') failures.push(seen);
          else await seen.onReply?.({ bytes: Buffer.from(streamOf([exchange.events].flat())) });
        }
        expect(failures.filter((cause) => !cause.includes('not a request of that API'))).toEqual(
          [],
        );
        observer.settle();
        await readEverything(world);
      }),
      runs(3),
    );
  },
);

test('a stream gives back its events, whatever their text and its line ends', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', '\n', '\r', '\u2028', '\u2029', 'data:') });
  await fc.assert(
    fc.property(
      fc.array(fc.record({ text }, { noNullPrototype: true })),
      fc.constantFrom('\n', '\r\n', '\r'),
      (events, end) => {
        expect(eventsIn(streamOf(events, end))).toEqual(events);
      },
    ),
    runs(25),
  );
});
