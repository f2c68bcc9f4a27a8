/** A scratch home and project, with real harnesses connected to its store. */
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { commandIn } from '../../cli/testing/command.ts';
import { emptyWorld } from '../../core/testing/world.ts';
import type { Driver } from './driver.ts';
import { startModel, type Step } from './model.ts';
import { startProgram } from './program.ts';

export function setStage() {
  const world = emptyWorld();
  world.write({ 'README.md': '# Shop\n' });
  world.git('init', '--quiet');
  world.commit('Start');
  const TMPDIR = join(world.folder, 'tmp');
  mkdirSync(TMPDIR);
  // Only the person's commands are told of the store. Agents have to find it from their settings.
  const store = join(world.folder, `Ann's "own" store`);
  const memoscope = commandIn(world, { env: { MEMOSCOPE_HOME: store } });

  const connect = (driver: Driver) => connectThrough(driver, async (origin) => origin);

  /** `route` gives the address at which the harness is to find the model. */
  async function connectThrough(driver: Driver, route: (origin: string) => Promise<string>) {
    const model = await startModel(driver.protocol);
    // Whatever else a harness tries to reach ends at the model's server, which turns it away.
    const proxy = { HTTP_PROXY: model.origin, HTTPS_PROXY: model.origin, NO_PROXY: '127.0.0.1' };
    const bare = { cwd: world.project, env: { ...world.env, ...proxy, TMPDIR } };
    const { files, env } = driver.setUp(await route(model.origin), bare);
    const place = { ...bare, env: { ...bare.env, ...env } };
    world.write(files);
    expect(await memoscope.run('connect', driver.id)).toMatchObject({ code: 0, err: '' });
    await driver.takeNextSteps?.(place);

    return {
      async open() {
        const session = await driver.open(place);
        return {
          prompt: (text: string, ...steps: Step[]) =>
            model.during(() => session.prompt(text), steps),
          compact: () => model.during(() => session.compact()),
        };
      },
      runOnce: (text: string, ...steps: Step[]) =>
        model.during(() => startProgram(driver.oneShot(text), place).finish(), steps),
    };
  }

  return { world, store, memoscope, connect, connectThrough };
}
