import { ensureDebianPackages } from './programs.mjs';

export function hasDisplay() {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  return process.platform !== 'linux' || Boolean(DISPLAY || WAYLAND_DISPLAY);
}

export function ensureVirtualDisplay() {
  if (!hasDisplay()) ensureDebianPackages(['xvfb', 'xauth']);
}
