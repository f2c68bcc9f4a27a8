/** Noise through the reader and writer of memory files: nothing may crash, tear or go missing. */
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { messageOf } from '../shared/errors.ts';
import { FUZZ_TIMEOUT, noise, readEverything, runs } from './testing/noise.ts';
import { worldWith } from './testing/world.ts';

test(
  'any memory file can be read, checked and exported, and a revocation undone',
  async () => {
    const names = ['CLAUDE.md', 'AGENTS.md', '.cursor/rules/a.mdc', '.claude/rules/a.md'];
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...names), noise, async (name, text) => {
        const world = await worldWith({ [name]: text });
        await readEverything(world);
        for (const { id } of (await world.list()).slice(0, 2)) {
          const refusal = await world.run('revoke', { ids: [id] }).then(() => '', messageOf);
          expect(refusal).toMatch(/^$|mixes CR and LF|stray byte order mark/);
          if (refusal === '') await world.run('undo', {});
          expect(world.read(name)).toBe(text);
        }
      }),
      runs(13),
    );
  },
  FUZZ_TIMEOUT,
);
