import { cpSync, existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

interface Lock {
  packages: Record<string, { dev?: boolean }>;
}

/**
 * In a global install from git, npm replaces the package's folder with a link to its temporary clone, and then unpacks
 * through that link. This gives the folder back, with the dependencies that npm had already put there: Electron's.
 */
export function replaceLinkToClone(prefix: string, clone: string): void {
  const installed = join(
    prefix,
    process.platform === 'win32' ? '' : 'lib',
    'node_modules',
    'memoscope',
  );
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync(clone)) return;
  unlinkSync(installed);
  mkdirSync(installed);
  const { packages } = JSON.parse(readFileSync(join(clone, 'package-lock.json'), 'utf8')) as Lock;
  for (const [path, { dev }] of Object.entries(packages)) {
    if (path !== '' && !dev && existsSync(join(clone, path)))
      cpSync(join(clone, path), join(installed, path), { recursive: true });
  }
}
