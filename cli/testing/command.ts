import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import type { World } from '../../core/testing/world.ts';
import { bin } from '../../package.json';

export const COMMAND = resolve(bin.memoscope);

/** Runs the built command in the world's project. */
export function commandIn(world: World, { cwd = world.project, env = {} } = {}) {
  const run = (...args: string[]) =>
    new Promise<{ code: number; out: string; err: string }>((done) => {
      execFile(
        process.execPath,
        [COMMAND, ...args],
        { cwd, env: { ...world.env, ...env } },
        (error, out, err) => done({ code: Number(error?.code ?? 0), out, err }),
      );
    });
  /** Sends a hook its input, and gives what it printed. */
  const pipe = (input: string | Buffer, ...args: string[]) => {
    const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], {
      cwd,
      env: { ...world.env, ...env },
      input,
      encoding: 'utf8',
    });
    return { code: status, out: stdout, err: stderr };
  };
  return {
    run,
    pipe,
    json: async (...args: string[]) => JSON.parse((await run(...args, '--json')).out),
  };
}

export async function startServer(world: World, args = ['serve']) {
  const server = spawn(process.execPath, [COMMAND, ...args], { env: world.env });
  onTestFinished(async () => {
    server.kill();
    await once(server, 'exit');
  });
  const [output] = await once(server.stdout, 'data');
  const [, origin = '', token = ''] = /(http:\S+)\/#token=(\S+)/.exec(String(output)) ?? [];
  const headers = { authorization: `Bearer ${token}` };
  const call = async (name: string, input: unknown = {}) => {
    const response = await fetch(`${origin}/api/${name}`, {
      method: 'POST',
      headers,
      body: JSON.stringify(input),
    });
    return response.json();
  };
  return { origin, headers, call, mcpToken: /bearer token (\S+)/.exec(String(output))?.[1] };
}
