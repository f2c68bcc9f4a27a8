// npm runs this before it packs, and when it installs from git. Set-up would install every package a second time.
import { dirname, delimiter } from 'node:path';
import { ensureNode } from './setup/node.mjs';
import { root, run } from './setup/programs.mjs';

const node = ensureNode();
const PATH = dirname(node) + delimiter + process.env.PATH;
run(node, ['--import', 'tsx', 'scripts/build.ts'], { cwd: root, env: { ...process.env, PATH } });
