/** `npm run test:packaged`: the end-to-end tests, against the Linux archive in `release/`. Arguments go to Playwright. */
import { flipFuses, FuseV1Options, FuseVersion } from '@electron/fuses';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { version } from '../shared/version.ts';

const folder = mkdtempSync(join(tmpdir(), 'memoscope packaged '));
try {
  const archive = `release/memoscope-${version}-linux-${process.arch}.tar.gz`;
  execFileSync('tar', ['-xzf', archive, '-C', folder, '--strip-components=1']);
  // Playwright drives the main process through the inspector, so this copy alone allows that.
  await flipFuses(join(folder, 'memoscope-app'), {
    version: FuseVersion.V1,
    [FuseV1Options.EnableNodeCliInspectArguments]: true,
  });
  const env = { ...process.env, MEMOSCOPE_PACKAGE: folder };
  process.exitCode =
    spawnSync('playwright', ['test', ...process.argv.slice(2)], { stdio: 'inherit', env }).status ??
    1;
} finally {
  rmSync(folder, { recursive: true });
}
