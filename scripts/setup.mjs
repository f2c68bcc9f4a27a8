// Makes a fresh clone ready to build, and with a flag ready to open a window. Safe to repeat.
// Plain JavaScript, because it runs on whatever Node the machine has, before anything is installed.
import { ensureVirtualDisplay, hasDisplay } from './setup/display.mjs';
import { ensureElectron } from './setup/electron.mjs';
import { ensureHarnesses } from './setup/harnesses.mjs';
import { ensureNode, ensurePackages } from './setup/node.mjs';

const isHeadless = process.argv.includes('--headless');
const wantsElectron =
  process.argv.includes('--electron') || (process.argv.includes('--window') && hasDisplay());

try {
  const node = ensureNode();
  ensurePackages(node);
  if (isHeadless) ensureHarnesses(node);
  if (isHeadless) ensureVirtualDisplay();
  if (isHeadless || wantsElectron) ensureElectron(node);
} catch (error) {
  console.error(`Set-up failed: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}
