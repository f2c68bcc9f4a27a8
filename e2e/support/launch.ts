import { join } from 'node:path';
import { _electron, type ElectronApplication } from '@playwright/test';

const DIST = join(import.meta.dirname, '..', '..', 'dist');

export const MAIN_FILE = join(DIST, 'electron', 'main.cjs');
export const CLI_FILE = join(DIST, 'cli', 'memoscope.cjs');

/** What a window needs in order to open. Nothing else is inherited, least of all an agent's settings. */
const DISPLAY_VARIABLES = [
  'DISPLAY',
  'XAUTHORITY',
  'WAYLAND_DISPLAY',
  'XDG_RUNTIME_DIR',
  'SystemRoot',
];

export function launchElectron(
  mainFile: string,
  env: NodeJS.ProcessEnv,
): Promise<ElectronApplication> {
  const display = DISPLAY_VARIABLES.map((name) => [name, process.env[name]]);
  const variables = [...display, ...Object.entries(env)].filter(([, value]) => value !== undefined);
  return _electron.launch({
    // Chromium refuses to start its operating-system sandbox as root.
    args: [...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), mainFile],
    env: Object.fromEntries(variables),
  });
}
