import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readEnvironment } from '../environment.ts';
import { enterFolder } from '../projects/enter.ts';
import { emptyWorld } from '../testing/world.ts';
import { checkDemoCall, fenced } from './fence.ts';

test('a demo sees none of the variables that lead to real folders', () => {
  const real = { PATH: '/bin', HOME: '/real', CODEX_HOME: '/real/codex', XDG_DATA_HOME: '/real' };
  expect(fenced(real)).toBe(real);
  expect(fenced({ ...real, MEMOSCOPE_HOME: '/real/store', MEMOSCOPE_DEMO: '/demo' })).toEqual({
    PATH: '/bin',
    HOME: '/demo',
    USERPROFILE: '/demo',
    MEMOSCOPE_HOME: join('/demo', '.memoscope'),
    MEMOSCOPE_DEMO: '/demo',
  });
});

test('a demo refuses paths outside its home, however they are given', async () => {
  const { home, project, context } = emptyWorld();
  const environment = readEnvironment(fenced({ MEMOSCOPE_DEMO: home }));
  symlinkSync(project, join(home, 'link'));
  const calls = {
    scan: { folders: ['~/../shop'] },
    export: { out: join(home, 'link', 'new.json') },
    import: { path: `${home}-other` },
    diff: { from: { file: project }, to: 'now' },
    startProxy: {},
  };
  for (const [name, input] of Object.entries(calls))
    expect(() => checkDemoCall(environment, name, input)).toThrow('This is a demo');
  expect(() => checkDemoCall(environment, 'export', { out: join(home, 'a.json') })).not.toThrow();
  await expect(
    enterFolder({ ...context, environment }, project, { isWriting: true }),
  ).rejects.toThrow('This is a demo');
});
