import type { ExecFileOptionsWithBufferEncoding } from 'node:child_process';
import { basename, dirname } from 'node:path';
import type { Environment } from '../environment.ts';

/** A repository's own configuration can name programs for git to run. These switch that off. */
const NO_PROGRAMS = ['core.fsmonitor=false', 'log.showSignature=false', 'protocol.allow=never'];
const TIMEOUT_MS = 60_000;

/** A search exits with 1 when it finds nothing, which `allowsNothing` tells from a failure. */
export type Git = (
  args: string[],
  input?: string,
  options?: { allowsNothing: boolean },
) => Promise<Buffer | undefined>;

function invocationIn(
  root: string,
  { variables }: Environment,
): { leading: string[]; options: ExecFileOptionsWithBufferEncoding } {
  // Inside a git hook, GIT_DIR and its like point at another repository.
  const inherited = Object.entries(variables).filter(([name]) => !name.startsWith('GIT_'));
  const env = {
    ...Object.fromEntries(inherited),
    GIT_OPTIONAL_LOCKS: '0',
    GIT_NO_LAZY_FETCH: '1',
    GIT_ALLOW_PROTOCOL: '',
  };
  const settings = NO_PROGRAMS.flatMap((setting) => ['-c', setting]);
  // Windows looks for a program in the working folder first, and that may be somebody's repository.
  const cwd = process.platform === 'win32' ? dirname(process.execPath) : undefined;
  const options = {
    env,
    cwd,
    windowsHide: true,
    encoding: 'buffer',
    maxBuffer: 2 ** 30,
    timeout: TIMEOUT_MS,
  } as const;
  return { leading: ['-C', root, ...settings], options };
}

/** Runs read-only git in a checkout. It gives undefined where git fails or is not installed. */
export function gitIn(root: string, environment: Environment): Git {
  const { leading, options } = invocationIn(root, environment);
  return (args, input, { allowsNothing } = { allowsNothing: false }) =>
    new Promise((resolve) => {
      // Loaded here, since a rescan with nothing new may not need it.
      const { execFile } = process.getBuiltinModule('node:child_process');
      const child = execFile('git', [...leading, ...args], options, (error, output) =>
        resolve(error && !(allowsNothing && error.code === 1) ? undefined : output),
      );
      child.stdin?.on('error', () => undefined).end(input);
    });
}

/** Whether the repository that the file is in has it, under any case of its name. */
export function isTracked(path: string, environment: Environment): boolean {
  const { leading, options } = invocationIn(dirname(path), environment);
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  const listing = ['ls-files', '--error-unmatch', '--', `:(icase,literal)${basename(path)}`];
  return spawnSync('git', [...leading, ...listing], options).status === 0;
}

export async function gitText(git: Git, ...args: string[]): Promise<string> {
  return (await git(args))?.toString().trim() ?? '';
}

/** The blobs with these names, such as `HEAD:CLAUDE.md`, in order. Missing ones are undefined. */
export async function readBlobs(
  git: Git,
  names: string[],
): Promise<({ id: string; bytes: Buffer } | undefined)[]> {
  const output = await git(['cat-file', '--batch'], names.map((name) => `${name}\n`).join(''));
  let position = 0;
  return names.map(() => {
    if (!output) return undefined;
    const headerEnd = output.indexOf('\n', position);
    const header = /^(\w+) (\w+) (\d+)$/.exec(output.toString('utf8', position, headerEnd));
    position = headerEnd + 1;
    if (!header) return undefined;
    const [, id = '', kind, size] = header;
    const bytes = output.subarray(position, position + Number(size));
    position += bytes.length + 1;
    return kind === 'blob' ? { id, bytes } : undefined;
  });
}
