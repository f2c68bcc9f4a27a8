import { join } from 'node:path';
import { _electron, type ElectronApplication } from '@playwright/test';

const DIST = join(import.meta.dirname, '..', '..', 'dist');

export const MAIN_FILE = join(DIST, 'electron', 'main.cjs');

/** The folder of a packaged app to test in place of the build. */
const PACKAGE = process.env.MEMOSCOPE_PACKAGE;
export const [CLI_PROGRAM = '', ...CLI_ARGUMENTS] = PACKAGE
  ? [join(PACKAGE, 'memoscope')]
  : [process.execPath, join(DIST, 'cli', 'memoscope.cjs')];

/** What a window needs in order to open. Nothing else is inherited, least of all an agent's settings. */
const DISPLAY_VARIABLES = [
  'DISPLAY',
  'XAUTHORITY',
  'WAYLAND_DISPLAY',
  'XDG_RUNTIME_DIR',
  'SystemRoot',
];

export function displayVariables() {
  return Object.fromEntries(DISPLAY_VARIABLES.map((name) => [name, process.env[name]]));
}

export function launchElectron(
  mainFile: string,
  env: NodeJS.ProcessEnv,
  args: string[] = [],
): Promise<ElectronApplication> {
  const variables = Object.entries({ ...displayVariables(), ...env }).filter(
    ([, value]) => value !== undefined,
  );
  const isPackaged = PACKAGE !== undefined && mainFile === MAIN_FILE;
  return _electron.launch({
    executablePath: isPackaged ? join(PACKAGE, 'memoscope-app') : undefined,
    // Chromium refuses to start its operating-system sandbox as root.
    args: [
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ...(isPackaged ? [] : [mainFile]),
      ...args,
    ],
    env: Object.fromEntries(variables) as Record<string, string>,
  });
}
