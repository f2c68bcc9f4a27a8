import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { startAround, STRETCH } from './stretch.ts';

test('the stretch holds the row, lies within the list, and then stays where it is', async () => {
  const large = fc.nat(STRETCH * 30);
  await fc.assert(
    fc.property(large, large, large, (index, beyond, before) => {
      const count = index + beyond + 1;
      const start = startAround(index, before, count);
      expect(start).toBeGreaterThanOrEqual(Math.max(0, index - STRETCH + 1));
      expect(start).toBeLessThanOrEqual(Math.min(index, Math.max(0, count - STRETCH)));
      expect(startAround(index, start, count)).toBe(start);
    }),
    { seed: 8 },
  );
});
