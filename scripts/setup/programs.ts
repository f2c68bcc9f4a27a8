import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { join } from 'node:path';

export const root = join(import.meta.dirname, '..', '..');

/** Holds the programs that set-up had to fetch because the machine lacks them. */
export const runtime = join(root, '.runtime');

export function isInstalled(program: string): boolean {
  return spawnSync(program, ['--help'], { stdio: 'ignore' }).error === undefined;
}

/** Runs a program with its output on stderr, which keeps stdout for the command that needed set-up. */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}): void {
  const { status } = spawnSync(program, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) throw new Error(`"${[program, ...args].join(' ')}" did not succeed.`);
}

export function ensureDebianPackages(names: string[]): void {
  if (!isInstalled('apt-get')) return;
  const missing = names.filter((name) => {
    const query = spawnSync('dpkg-query', ['-W', '-f=${db:Status-Status}', name, `${name}t64`]);
    return !/(?<!not-)installed/.test(query.stdout.toString());
  });
  if (missing.length === 0) return;
  if (process.getuid?.() !== 0) {
    throw new Error(`run "sudo apt-get install ${missing.join(' ')}" and try again.`);
  }
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['install', '-y', '-qq', ...missing], { env });
}
