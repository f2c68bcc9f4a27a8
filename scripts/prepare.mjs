// npm runs this before it packs, and when it installs from git. Set-up would install every package a second time.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { ensureNode, ensurePackages } from './setup/node.mjs';
import { root, run } from './setup/programs.mjs';

const node = ensureNode();
// A global install leaves out the packages that the build needs.
if (!existsSync(join(root, 'node_modules', 'tsx'))) ensurePackages(node);
const PATH = dirname(node) + delimiter + process.env.PATH;
run(node, ['--import', 'tsx', 'scripts/build.ts'], { cwd: root, env: { ...process.env, PATH } });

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
