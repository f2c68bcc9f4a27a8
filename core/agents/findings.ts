import type { Finding } from '../harnesses/installer.ts';

export function passed(name: string, message: string): Finding {
  return { name, result: 'ok', message, fix: null };
}

export function warning(name: string, message: string, fix: string | null): Finding {
  return { name, result: 'warning', message, fix };
}

export function failed(name: string, message: string, fix: string): Finding {
  return { name, result: 'error', message, fix };
}
