import type { Finding } from '../harnesses/installer.ts';
import { parseJson } from '../json.ts';

export function passed(name: string, message: string): Finding {
  return { name, result: 'ok', message, fix: null };
}

export function warning(name: string, message: string, fix: string | null): Finding {
  return { name, result: 'warning', message, fix };
}

export function failed(name: string, message: string, fix: string): Finding {
  return { name, result: 'error', message, fix };
}

/** For a harness that skips a settings file without a word unless it is plain JSON. */
export function checkPlainJson(path: string, text: string | undefined): Finding[] {
  if (!text?.trim() || parseJson(text) !== undefined) return [];
  const fix = 'Take out any comments, trailing commas and byte order mark.';
  return [failed('Settings', `${path} is not plain JSON, so the hooks in it do not run.`, fix)];
}
