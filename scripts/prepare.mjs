// npm runs this before it packs, and when it installs from git. Set-up would install every package a second time.
import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { ensureNode, ensurePackages } from './setup/node.mjs';
import { root, run } from './setup/programs.mjs';

const node = ensureNode();
// A global install leaves out the packages that the build needs.
if (!existsSync(join(root, 'node_modules', 'tsx'))) ensurePackages(node);
const PATH = dirname(node) + delimiter + process.env.PATH;
run(node, ['--import', 'tsx', 'scripts/build.ts'], { cwd: root, env: { ...process.env, PATH } });
