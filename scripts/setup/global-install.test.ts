import { lstatSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { emptyWorld } from '../../core/testing/world.ts';
import { replaceLinkToClone } from './global-install.ts';

test('a global install from git ends as a folder, with Electron and without the build’s tools', () => {
  const world = emptyWorld();
  const packages = {
    '': {},
    'node_modules/electron': { optional: true },
    'node_modules/for-another-system': { optional: true },
    'node_modules/vite': { dev: true },
  };
  world.write({
    'package-lock.json': JSON.stringify({ packages }),
    'node_modules/electron/index.js': '',
    'node_modules/vite/index.js': '',
  });
  const modules = join(world.home, process.platform === 'win32' ? '' : 'lib', 'node_modules');
  const installed = join(modules, 'memoscope');
  mkdirSync(modules, { recursive: true });
  symlinkSync(world.project, installed, 'junction');

  // npm prepares twice.
  replaceLinkToClone(world.home, world.project);
  replaceLinkToClone(world.home, world.project);
  expect(lstatSync(installed).isDirectory()).toBe(true);
  expect(readdirSync(join(installed, 'node_modules'))).toEqual(['electron']);
});
