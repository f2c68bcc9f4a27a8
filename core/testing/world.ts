/** A scratch home with one project in it, and the operations as a test wants to call them. */
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Input, CoreOperation } from '../../shared/api.ts';
import type { Status } from '../../shared/model.ts';
import type { Context } from '../context.ts';
import { readEnvironment } from '../environment.ts';
import { openStore } from '../ledger/store.ts';
import { call } from '../operations.ts';
import { checkoutAt } from '../projects/checkouts.ts';

type Files = Record<string, string | Buffer>;

export type World = ReturnType<typeof emptyWorld>;

export function emptyWorld(variables: NodeJS.ProcessEnv = {}) {
  const folder = fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), 'memoscope-test-')));
  const [home, project] = [join(folder, 'home'), join(folder, 'shop')];
  for (const path of [home, project]) fs.mkdirSync(path);
  const env = { PATH: process.env.PATH, HOME: home, ...variables };
  const environment = readEnvironment(env);
  const store = openStore(environment.storeFolder);
  const context: Context = { store, environment, caller: { kind: 'person' } };
  onTestFinished(() => {
    store.close();
    fs.rmSync(folder, { recursive: true, force: true });
  });

  const path = (name: string) =>
    name.startsWith('~/') ? join(home, name.slice(2)) : resolve(project, name);
  const run = <Name extends CoreOperation>(name: Name, input: Input<Name>) =>
    call(context, name, input);
  const scope = () => checkoutAt(store, project)!.project;
  const asAgent = (name = 'Codex', root = project): Context => ({
    ...context,
    caller: { kind: 'agent', name },
    checkout: checkoutAt(store, root),
  });
  const list = async (status?: Status) => (await run('list', { status })).memories;
  const gitAt = (root: string, ...args: string[]) => {
    const identity = ['-c', 'user.name=Test Author', '-c', 'user.email=author@example.invalid'];
    return execFileSync('git', ['-C', root, ...identity, ...args], { env, stdio: 'pipe' })
      .toString()
      .trim();
  };
  const git = (...args: string[]) => gitAt(project, ...args);

  return {
    folder,
    home,
    project,
    env,
    store,
    context,
    path,
    run,
    scope,
    asAgent,
    list,
    git,
    gitAt,
    write(files: Files) {
      for (const [name, content] of Object.entries(files)) {
        fs.mkdirSync(dirname(path(name)), { recursive: true });
        fs.writeFileSync(path(name), content);
      }
    },
    append: (name: string, text: string) => fs.appendFileSync(path(name), text),
    read: (name: string) => fs.readFileSync(path(name), 'utf8'),
    bytes: (name: string) => fs.readFileSync(path(name)),
    commit(message: string, date?: string) {
      git('add', '--all');
      git('commit', '--quiet', '--message', message, ...(date ? ['--date', date] : []));
    },
    scan: () => run('scan', { folders: [project] }),
    /** A write through the store by an agent. */
    add: (text: string, rest: Partial<Input<'add'>> = {}) =>
      call(asAgent(), 'add', { scope: scope(), type: 'fact', text, ...rest }),
    texts: async (status?: Status) => (await list(status)).map(({ text }) => text).sort(),
    search: async (search: string) =>
      (await run('list', { search })).memories.map(({ text }) => text),
    async find(words: string, status?: Status) {
      const found = (await list(status)).find(({ text }) => text.includes(words));
      if (!found) throw new Error(`No memory says "${words}".`);
      return found;
    },
    show: (id: string) => run('show', { id }),
    inbox: async () =>
      (await run('inbox', {})).rows.map(({ reason, label, text }) => ({ reason, label, text })),
  };
}

/** A project with these files, already scanned. */
export async function worldWith(files: Files = {}, { isRepository = false } = {}) {
  const world = emptyWorld();
  world.write(files);
  if (isRepository) {
    world.git('init', '--quiet', '--initial-branch=main');
    world.commit('Start', '2026-01-05T10:00:00Z');
  }
  await world.scan();
  return world;
}
