import { ensureDebianPackages } from './programs.ts';

export function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  return process.platform !== 'linux' || Boolean(DISPLAY || WAYLAND_DISPLAY);
}

export function ensureVirtualDisplay(): void {
  if (!hasDisplay()) ensureDebianPackages(['xvfb', 'xauth']);
}
