import { readdirSync, utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { emptyWorld } from '../testing/world.ts';
import { removeLeftovers } from './leftovers.ts';
import { hashOf } from './text-file.ts';

test("a killed writer's copies go, and the person's own stay", () => {
  const world = emptyWorld();
  const own = { 'a.md': 'old', 'a.md.1': 'mine', 'a.md.2': 'new', 'a.md.bak': 'new' };
  world.write({ ...own, 'a.md.2383468162': 'new', 'a.md.77': '' });
  utimesSync(world.path('a.md.2'), 1000, 1000);
  removeLeftovers(world.path('a.md'), { time: Date.now(), afterHash: hashOf(Buffer.from('new')) });
  expect(readdirSync(world.project).sort()).toEqual(Object.keys(own));
});
