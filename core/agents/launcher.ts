/**
 * The script in the store's folder that agents run. Their settings name only it, so they stay the
 * same, and stay trusted, when Memoscope or Node moves.
 */
import { existsSync, mkdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Context } from '../context.ts';
import { orNothing, readText } from '../disk.ts';
import type { Environment } from '../environment.ts';
import { asRecord } from '../json.ts';

export interface Launcher {
  path: string;
  /** For settings that take a line for the shell. The arguments are plain words. */
  line(...args: string[]): string;
  /** For settings that take a program and its arguments. */
  argv(...args: string[]): [string, ...string[]];
}

/** What the launcher starts. */
export interface Target {
  /** Node, or Electron acting as Node. */
  runtime: string;
  script: string;
}

const IS_WINDOWS = process.platform === 'win32';
const NOTICE = 'Written by Memoscope, which keeps it pointing at';

export function launcherOf({ storeFolder }: Environment): Launcher {
  const path = join(storeFolder, 'bin', IS_WINDOWS ? 'memoscope.cmd' : 'memoscope');
  return {
    path,
    line: (...args) => [(IS_WINDOWS ? windowsWord : quoted)(path), ...args].join(' '),
    // Without `call`, cmd drops the first and last quotes when both the path and an argument have spaces.
    argv: (...args) => (IS_WINDOWS ? ['cmd', '/d', '/c', 'call', path, ...args] : [path, ...args]),
  };
}

export function targetOf(environment: Environment): Target | undefined {
  const noted = readText(launcherOf(environment).path)?.split(NOTICE)[1]?.split('\n')[0];
  const { runtime, script } = asRecord(orNothing(() => JSON.parse(noted ?? '') as unknown));
  return typeof runtime === 'string' && typeof script === 'string'
    ? { runtime, script }
    : undefined;
}

/** Points the launcher, if there is one, at this copy of Memoscope. It never throws. */
export function refreshLauncher({ environment }: Pick<Context, 'environment'>): void {
  if (existsSync(launcherOf(environment).path)) orNothing(() => writeLauncher(environment));
}

export function writeLauncher(environment: Environment): void {
  const { path } = launcherOf(environment);
  const text = (IS_WINDOWS ? batchScript : shellScript)(environment, thisCopy(environment));
  if (readText(path) === text && isExecutable(path)) return;
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  // Renamed into place, because a hook may be starting at this moment.
  const next = `${path}.${process.pid}`;
  writeFileSync(next, text, { mode: 0o700 });
  renameSync(next, path);
}

function isExecutable(path: string): boolean {
  return IS_WINDOWS || (statSync(path).mode & 0o100) !== 0;
}

function thisCopy(environment: Environment): Target {
  // The command's bundle and the window's are sibling folders. In a package, the command's is beside the archive.
  const bundles = join(import.meta.dirname, '..').replace(/app\.asar(?=[/\\]dist$)/, '$&.unpacked');
  const script = join(bundles, 'cli', 'memoscope.cjs');
  // Node starts faster than Electron, so the window keeps a runtime that the command chose.
  const known = process.versions.electron === undefined ? undefined : targetOf(environment);
  const isUsable = known?.script === script && existsSync(known.runtime);
  return isUsable ? known : { runtime: process.execPath, script };
}

function shellScript({ home, storeFolder }: Environment, target: Target): string {
  return `#!/bin/sh
# ${NOTICE} ${JSON.stringify(target)}
runtime=${quoted(target.runtime)}
script=${quoted(target.script)}
[ -x "$runtime" ] || runtime=$(command -v node)
if [ -z "$runtime" ] || [ ! -f "$script" ]; then
  [ "$1" = hook ] && exit 0
  echo 'Memoscope has moved. Open it once, or run "memoscope scan".' >&2
  exit 1
fi
[ -n "$HOME" ] || export HOME=${quoted(home)}
export MEMOSCOPE_HOME=${quoted(storeFolder)} ELECTRON_RUN_AS_NODE=1
unset NODE_OPTIONS
exec "$runtime" "$script" "$@"
`;
}

function batchScript({ storeFolder }: Environment, target: Target): string {
  const literal = (text: string): string => text.replaceAll('%', '%%');
  const isAscii = /^[ -~]*$/.test(storeFolder + target.runtime + target.script);
  return [
    '@echo off',
    // cmd reads this file in the console's code page, and chcp would swallow a hook's input.
    ...(isAscii ? [] : [String.raw`"%SystemRoot%\System32\chcp.com" 65001 <nul >nul`]),
    `:: ${NOTICE} ${JSON.stringify(target)}`,
    'setlocal',
    `if not exist "${literal(target.runtime)}" exit /b 0`,
    `if not exist "${literal(target.script)}" exit /b 0`,
    `set "MEMOSCOPE_HOME=${literal(storeFolder)}"`,
    'set ELECTRON_RUN_AS_NODE=1',
    'set NODE_OPTIONS=',
    `"${literal(target.runtime)}" "${literal(target.script)}" %*`,
    '',
  ].join('\r\n');
}

/** An agent's shell may be cmd, Git Bash or PowerShell. The last takes a quoted path for mere text. */
function windowsWord(path: string): string {
  return /^\w:[\p{L}\d_.\\-]+$/u.test(path) ? path.replaceAll('\\', '/') : `"${path}"`;
}

function quoted(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}
