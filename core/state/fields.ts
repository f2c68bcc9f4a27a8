import type { Fields } from '../../shared/model.ts';
import { idOf } from '../ledger/ids.ts';

export function textOf(fields: Fields): string {
  return fields.text ?? '';
}

/** Sets the fields that the patch names. An empty value deletes one. */
export function patched(fields: Fields, patch: Fields): Fields {
  return Object.fromEntries(Object.entries({ ...fields, ...patch }).filter(([, value]) => value));
}

/** Whether `whole` has every field of `part`, with the same value. */
export function agreesWith(part: Fields, whole: Fields): boolean {
  return Object.entries(part).every(([name, value]) => whole[name] === value);
}

export function isSame(a: Fields | null, b: Fields | null): boolean {
  return a && b ? agreesWith(a, b) && agreesWith(b, a) : a === b;
}

export function sortedEntries(fields: Fields): [string, string][] {
  return Object.entries(fields).sort(([a], [b]) => (a < b ? -1 : 1));
}

export function versionOf(fields: Fields): string {
  return idOf(JSON.stringify(sortedEntries(fields)));
}

/** The patch that turns `before` into `after`. */
export function patchBetween(before: Fields, after: Fields): Fields {
  const names = Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
  return Object.fromEntries(
    names.map((name) => [name, Object.hasOwn(after, name) ? (after[name] ?? '') : '']),
  );
}

/** People know a record's text by its label, and may name it so. */
export function withTextUnlabelled(fields: Fields, textField: string | undefined): Fields {
  const entries = Object.entries(fields);
  return Object.fromEntries(
    entries.map(([name, value]) => [name === textField ? 'text' : name, value]),
  );
}
