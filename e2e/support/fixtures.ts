import { test as base, expect, type ElectronApplication } from '@playwright/test';
import { AppWindow } from '../pages/app-window.ts';
import { launchElectron, MAIN_FILE } from './launch.ts';
import { Workspace } from './workspace.ts';

export { expect };

export const RULES = `# Orders

- Store all amounts as integer cents.
- Use pnpm for every script.
- Retry a failed gateway call at most 3 times.
`;

interface Fixtures {
  workspace: Workspace;
  /** Starts real Electron on the workspace. An uncaught error in the page fails the test. */
  launch: (mainFile?: string, args?: string[]) => Promise<AppWindow>;
}

export const test = base.extend<Fixtures>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  workspace: async ({}, provide) => {
    const workspace = new Workspace();
    await provide(workspace);
    workspace.remove();
  },
  launch: async ({ workspace }, provide) => {
    const running: ElectronApplication[] = [];
    const errors: Error[] = [];
    await provide(async (mainFile = MAIN_FILE, args = []) => {
      const electron = await launchElectron(mainFile, workspace.env, args);
      running.push(electron);
      const page = await electron.firstWindow();
      page.on('pageerror', (error) => errors.push(error));
      return new AppWindow(electron, page);
    });
    for (const electron of running) await electron.close();
    expect(errors).toEqual([]);
  },
});
