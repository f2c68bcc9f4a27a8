/** `npm run package`: the app for this system, in `release/`. Arguments go to electron-builder. */
import { execFileSync } from 'node:child_process';
import { readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { version } from '../shared/version.ts';

// The Electron that the tests ran on is the one to ship, and needs no second download.
const electron = realpathSync('node_modules/electron/dist');
const electronVersion = readFileSync(join(electron, 'version'), 'utf8').trim();
const builder = createRequire(import.meta.url).resolve('electron-builder/cli.js');
const options = [
  `-c.electronDist=${electron}`,
  `-c.electronVersion=${electronVersion}`,
  ...process.argv.slice(2),
];
execFileSync(process.execPath, [builder, ...options], { stdio: 'inherit' });

// electron-builder would download an archiver for this.
if (process.platform === 'linux') {
  const folder = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;
  const archive = `release/memoscope-${version}-linux-${process.arch}.tar.gz`;
  execFileSync('tar', [
    '-czf',
    archive,
    '-C',
    'release',
    '--transform',
    `s/^${folder}/memoscope/`,
    folder,
  ]);
}
