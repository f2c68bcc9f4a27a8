import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { MenuCommand } from '../shared/bridge.ts';
import { screenKey, SCREENS, screenTitle } from '../shared/screens.ts';
import { IS_DEMO } from './demo.ts';

const SEPARATOR: Item = { type: 'separator' };

/** It has no verdicts: those act on the row under the cursor, and stand beside it. */
export function installMenu(run: (command: MenuCommand) => void): void {
  const item = (label: string, command: MenuCommand, key?: string): Item => ({
    id: command,
    label,
    accelerator: key && `CommandOrControl+${key}`,
    click: () => run(command),
  });
  const roles = (...names: Item['role'][]): Item[] => names.map((role) => ({ role }));
  const isMac = process.platform === 'darwin';
  const settings = item('Settings…', 'settings', ',');

  const application: Item = {
    role: 'appMenu',
    submenu: [
      { role: 'about' },
      SEPARATOR,
      settings,
      SEPARATOR,
      ...roles('services', 'hide', 'hideOthers', 'unhide'),
      SEPARATOR,
      { role: 'quit' },
    ],
  };
  const file: Item[] = [
    item('Add Folder…', 'addFolder', 'O'),
    item('Scan Again', 'rescan'),
    SEPARATOR,
    item('Save a Snapshot…', 'saveSnapshot', 'S'),
    item('Export…', 'export', 'E'),
    item('Import…', 'import', 'I'),
    item('Back Up Now', 'backUp'),
    SEPARATOR,
    ...(isMac ? roles('close') : [settings, ...roles('quit')]),
  ];
  const go: Item[] = [
    ...SCREENS.map((screen) => item(screenTitle(screen), screen, screenKey(screen))),
    SEPARATOR,
    item('Search and Commands…', 'palette', 'K'),
    item('Search Memories', 'search', 'F'),
    item('Search Conversations', 'searchHistory', 'Shift+F'),
  ];
  const help: Item[] = [
    item('Keyboard Shortcuts', 'help'),
    { ...item('Try the Demo', 'demo'), enabled: !IS_DEMO },
  ];

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? [application] : []),
      { label: '&File', submenu: file },
      { role: 'editMenu' },
      {
        label: '&View',
        submenu: roles('reload', 'resetZoom', 'zoomIn', 'zoomOut', 'togglefullscreen'),
      },
      { label: '&Go', submenu: go },
      { role: 'windowMenu' },
      { role: 'help', submenu: help },
    ]),
  );
}
