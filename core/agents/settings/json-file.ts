/** A JSON settings file, in which Memoscope owns some properties and some items of lists. */
import type { JSONPath } from 'jsonc-parser';
import { isDeepStrictEqual } from 'node:util';
import { asList, type Json } from '../../json.ts';
import { lineEndOf, splice, type Draft } from './draft.ts';
import * as json from './json-text.ts';
import { readWith, valueAt, type SettingsFile } from './settings-file.ts';

export interface Entry {
  at: string[];
  value: unknown;
  /** Given when `at` is a list that `value` goes into: the paths in it that are Memoscope's. */
  findOwn?: (items: unknown[]) => JSONPath[];
}

/** `required` holds properties that the harness wants in any such file. */
export function jsonFile(path: string, entries: Entry[], required: Json = {}): SettingsFile {
  return {
    path,
    parse: json.parseJsonSettings,

    add(draft) {
      const settings = json.parseJsonSettings(draft.text);
      for (const [key, value] of Object.entries(required)) {
        if (!(key in settings)) setProperty(draft, [key], value);
      }
      for (const entry of entries) {
        if (entry.findOwn) setItem(draft, entry);
        else setProperty(draft, entry.at, entry.value);
      }
    },

    remove(draft, spared) {
      for (const entry of entries.toReversed()) {
        const paths = ownPaths(draft, entry);
        removeAll(draft, paths);
        if (paths.length > 0) prune(draft, sectionsOf(entry), spared);
      }
    },

    emptySections(text) {
      const settings = json.parseJsonSettings(text);
      return entries
        .flatMap(sectionsOf)
        .filter((section) => /^(\[]|{})$/.test(JSON.stringify(valueAt(settings, ...section))))
        .map(nameOf);
    },

    isVacant: (text) => Object.keys(json.parseJsonSettings(text)).every((key) => key in required),
  };
}

export function readJsonSettings(path: string): Json {
  return readWith(json.parseJsonSettings, path);
}

function setProperty(draft: Draft, at: JSONPath, value: unknown): void {
  const node = json.nodeAt(draft.text, at);
  if (node) {
    const present = valueAt(json.parseJsonSettings(draft.text), ...at.map(String));
    if (!isDeepStrictEqual(present, value)) json.replace(draft, node, value);
    return;
  }
  if (at.length === 0) return startFile(draft, value);

  const [parentAt, key] = [at.slice(0, -1), String(at.at(-1))];
  const parent = json.nodeAt(draft.text, parentAt);
  if (!parent) setProperty(draft, parentAt, { [key]: value });
  else if (parent.type === 'object') json.append(draft, parent, value, key);
  else throw new Error(`its "${nameOf(parentAt)}" is not an object`);
}

function startFile(draft: Draft, settings: unknown): void {
  const { text } = draft;
  const gap = /[^\n]$/.test(text) ? '\n' : '';
  const added = `${gap}${JSON.stringify(settings, null, 2)}\n`.replaceAll('\n', lineEndOf(text));
  splice(draft, text.length, text.length, added);
}

/** An item keeps its place and a new one goes last, because Codex knows hooks by their position. */
function setItem(draft: Draft, entry: Entry): void {
  const { at, value } = entry;
  const paths = ownPaths(draft, entry);
  const whole = paths.find((path) => path.length === at.length + 1);
  if (whole) setProperty(draft, whole, value);
  removeAll(
    draft,
    paths.filter((path) => path !== whole),
  );
  if (whole) return;

  const list = json.nodeAt(draft.text, at);
  if (!list) setProperty(draft, at, [value]);
  else if (list.type === 'array') json.append(draft, list, value);
  else throw new Error(`its "${nameOf(at)}" is not a list`);
}

function ownPaths({ text }: Draft, { at, findOwn }: Entry): JSONPath[] {
  const present = valueAt(json.parseJsonSettings(text), ...at);
  if (findOwn) return findOwn(asList(present)).map((path) => [...at, ...path]);
  return present === undefined ? [] : [at];
}

function removeAll(draft: Draft, paths: JSONPath[]): void {
  for (const path of paths.toReversed()) {
    const node = json.nodeAt(draft.text, path);
    if (node) json.remove(draft, node);
  }
}

function prune(draft: Draft, sections: string[][], spared: string[]): void {
  for (const section of sections) {
    const node = json.nodeAt(draft.text, section);
    if (!node || !json.isEmpty(draft.text, node)) return;
    if (section.length === 0 || spared.includes(nameOf(section))) return json.collapse(draft, node);
    json.remove(draft, node);
  }
}

/** The objects and lists around an entry, from the innermost to the file's own. */
function sectionsOf({ at, findOwn }: Entry): string[][] {
  const depth = findOwn ? at.length : at.length - 1;
  return Array.from({ length: depth + 1 }, (_, outward) => at.slice(0, depth - outward));
}

function nameOf(path: JSONPath): string {
  return path.join('.');
}
