// npm runs this before it packs, and when it installs from git. Set-up would install every package a second time.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { replaceLinkToClone } from './setup/global-install.ts';
import { installLocked } from './setup/packages.ts';
import { root } from './setup/programs.ts';

// A global install leaves out the packages that the build needs.
if (!existsSync(join(root, 'node_modules', 'rolldown'))) installLocked(root);
await import('./build.ts');

const { npm_config_global_prefix: prefix = '', _PACOTE_NO_PREPARE_: isFromGit } = process.env;
if (isFromGit) replaceLinkToClone(prefix, root);
