import { orNothing, readText } from '../../disk.ts';
import { asRecord } from '../../json.ts';
import type { Draft } from './draft.ts';

/** One file of a harness, and Memoscope's part in it. A method throws the words to follow "because". */
export interface SettingsFile {
  path: string;
  /** Its errors never quote the text, which may hold a secret. */
  parse(text: string): unknown;
  /** Changes nothing if Memoscope's part is there as it should be. */
  add(draft: Draft): void;
  /** Takes out Memoscope's part and the sections that this leaves empty, other than `spared`. */
  remove(draft: Draft, spared: string[]): void;
  /** Of the sections that `add` writes in, those that are there and empty. */
  emptySections?(text: string): string[];
  /** Whether a file that Memoscope made can go. */
  isVacant(text: string): boolean;
}

/** A file's settings, or none if it is missing or does not parse. */
export function readWith(parse: SettingsFile['parse'], path: string): Record<string, unknown> {
  return asRecord(orNothing(() => parse(readText(path) ?? '')));
}

export function valueAt(settings: unknown, ...keys: string[]): unknown {
  return keys.reduce((value, key) => asRecord(value)[key], settings);
}
