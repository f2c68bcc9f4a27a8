import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { isInstalled, root, run, runtime } from './programs.mjs';

const fetchedNode = join(runtime, 'node', 'bin', 'node');

/** Returns the path of a Node that is new enough, fetching one if the running one is not. */
export function ensureNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 15)) return process.execPath;
  if (existsSync(fetchedNode)) return fetchedNode;
  if (!isInstalled('micromamba')) {
    throw new Error(`Memoscope needs Node 22.15 or newer, and this is ${process.versions.node}.`);
  }
  console.error('Fetching Node 24 for this checkout…');
  const prefix = join(runtime, 'node');
  run('micromamba', ['create', '-q', '-y', '-p', prefix, '-c', 'conda-forge', 'nodejs=24']);
  return fetchedNode;
}

/**
 * Installs a folder's packages, unless that was already done for its lock file.
 * @param {string} node
 * @param {string} folder
 */
export function installLocked(node, folder) {
  const stamp = join(folder, 'node_modules', '.installed-lock');
  const lock = readFileSync(join(folder, 'package-lock.json'));
  const wanted = createHash('sha256').update(lock).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;

  const PATH = dirname(node) + delimiter + process.env.PATH;
  // No package needs its install script, and npm would compile better-sqlite3 though it is prebuilt.
  run(
    'npm',
    [
      'ci',
      '--no-global',
      '--include=dev',
      '--ignore-scripts',
      '--no-audit',
      '--no-fund',
      '--loglevel=error',
    ],
    { cwd: folder, env: { ...process.env, PATH }, shell: process.platform === 'win32' },
  );
  writeFileSync(stamp, wanted);
}

/** @param {string} node */
export function ensurePackages(node) {
  installLocked(node, root);
  const link = join(root, 'node_modules', '.bin', 'node');
  // npm puts this folder first on PATH, so every later script runs on the fetched Node.
  if (node === fetchedNode && !existsSync(link)) {
    rmSync(link, { force: true });
    symlinkSync(fetchedNode, link);
  }
}
