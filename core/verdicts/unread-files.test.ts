import { describe, expect, test } from 'vitest';
import { worldWith, type World } from '../testing/world.ts';

const FILES = { 'AGENTS.md': '- Use pnpm.\n- Log in JSON.\n' };

describe.each([
  { cause: 'it is excluded', settings: () => ({ exclusions: ['AGENTS.md'] }) },
  {
    cause: 'its project is not watched',
    settings: (world: World) => ({ watching: { project: world.scope(), isWatched: false } }),
  },
])('a file that is not read, because $cause', ({ cause, settings }) => {
  test('gives that as the cause when undo cannot write it', async () => {
    const world = await worldWith(FILES);
    await world.run('revoke', { ids: [(await world.find('pnpm')).id] });
    await world.run('configure', settings(world));
    await expect(world.run('undo', {})).rejects.toThrow(`cannot be written, because ${cause}.`);
  });

  test('is named by a revocation, which leaves it as it is', async () => {
    const world = await worldWith(FILES);
    const ids = [(await world.find('pnpm')).id];
    await world.run('configure', settings(world));
    await world.scan();
    const files = [{ path: 'AGENTS.md', result: 'skipped', cause }];
    expect(await world.run('previewRevoke', { ids })).toMatchObject({ files });
    expect(await world.run('revoke', { ids })).toMatchObject({ files });
    expect(world.read('AGENTS.md')).toBe(FILES['AGENTS.md']);
  });
});
