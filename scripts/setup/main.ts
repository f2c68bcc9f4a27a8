/** Makes a fresh clone ready to build, and with a flag ready to open a window. Safe to repeat. */
import { messageOf } from '../../shared/errors.ts';
import { ensureVirtualDisplay, hasDisplay } from './display.ts';
import { ensureElectron } from './electron.ts';
import { ensureHarnesses } from './harnesses.ts';
import { installLocked } from './packages.ts';
import { root } from './programs.ts';

const isHeadless = process.argv.includes('--headless');
const wantsElectron =
  process.argv.includes('--electron') || (process.argv.includes('--window') && hasDisplay());

try {
  installLocked(root);
  if (isHeadless) ensureHarnesses();
  if (isHeadless) ensureVirtualDisplay();
  if (isHeadless || wantsElectron) ensureElectron();
} catch (error) {
  console.error(`Set-up failed: ${messageOf(error)}`);
  process.exit(1);
}
