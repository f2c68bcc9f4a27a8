/** The window's screens, in the order of the sidebar, the Go menu and the number keys. */
export const SCREENS = [
  'inbox',
  'memories',
  'compactions',
  'files',
  'agents',
  'health',
  'snapshots',
] as const;

export type Screen = (typeof SCREENS)[number];

export function screenTitle(screen: Screen): Capitalize<Screen> {
  return (screen.charAt(0).toUpperCase() + screen.slice(1)) as Capitalize<Screen>;
}

export function screenKey(screen: Screen): string {
  return String(SCREENS.indexOf(screen) + 1);
}
