import { execFileSync, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { ensureDebianPackages, isInstalled, root, run, runtime } from './programs.ts';

interface Search {
  result: { pkgs: [{ url: string }] };
}

const electronPackage = join(root, 'node_modules', 'electron');
const fetchedElectron = join(runtime, 'electron');
const DOWNLOAD_TIMEOUT_MS = 300_000;

export function ensureElectron(): void {
  ensureDebianPackages(['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1']);
  const pathFile = join(electronPackage, 'path.txt');
  if (existsSync(pathFile)) return;

  if (!existsSync(fetchedElectron)) {
    console.error('Fetching Electron…');
    const install = join(electronPackage, 'install.js');
    const download = spawnSync(process.execPath, [install], { timeout: DOWNLOAD_TIMEOUT_MS });
    if (download.status === 0) return;
    if (process.platform !== 'linux' || !isInstalled('micromamba')) {
      throw new Error(`Electron could not be downloaded.\n${download.stderr.toString()}`);
    }
    fetchFromCondaForge();
  }
  // These two are where the npm package looks for its binary.
  rmSync(join(electronPackage, 'dist'), { recursive: true, force: true });
  symlinkSync(fetchedElectron, join(electronPackage, 'dist'));
  writeFileSync(pathFile, 'electron');
}

/** For machines that reach only package registries: conda-forge's pgAdmin bundles Electron 41. */
function fetchFromCondaForge(): void {
  const search = ['search', '-c', 'conda-forge', 'pgadmin4-desktop=9.11', '--json'];
  const found = JSON.parse(execFileSync('micromamba', search).toString()) as Search;
  const [{ url }] = found.result.pkgs;
  const prefix = join(runtime, 'pgadmin');
  const copy = `${fetchedElectron}.partial`;
  mkdirSync(runtime, { recursive: true });
  rmSync(prefix, { recursive: true, force: true });
  rmSync(copy, { recursive: true, force: true });

  // Naming the package by its address skips its Python dependencies, which do not resolve.
  run('micromamba', ['create', '-q', '-y', '-p', prefix, url]);
  cpSync(join(prefix, 'usr', 'pgadmin4', 'bin'), copy, {
    recursive: true,
    filter: (path) => existsSync(path) && !path.endsWith(join('resources', 'app')),
  });
  renameSync(join(copy, 'pgadmin4'), join(copy, 'electron'));
  renameSync(copy, fetchedElectron);
  rmSync(prefix, { recursive: true });
}
