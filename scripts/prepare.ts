// npm runs this before it packs, and when it installs from git. Set-up would install every package a second time.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { installLocked } from './setup/packages.ts';
import { root } from './setup/programs.ts';

// A global install leaves out the packages that the build needs.
if (!existsSync(join(root, 'node_modules', 'rolldown'))) installLocked(root);
await import('./build.ts');

// In a global install from git, npm links its temporary clone into place and then unpacks through that link.
const { npm_config_global_prefix: prefix = '', _PACOTE_NO_PREPARE_: isFromGit } = process.env;
const installed = join(
  prefix,
  process.platform === 'win32' ? '' : 'lib',
  'node_modules',
  'memoscope',
);
if (isFromGit && existsSync(installed) && realpathSync(installed) === realpathSync(root)) {
  unlinkSync(installed);
  mkdirSync(installed);
}
