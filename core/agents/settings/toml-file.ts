/** A TOML settings file, in which Memoscope owns one table. */
import { parse, patch } from '@decimalturn/toml-patch';
import { isDeepStrictEqual } from 'node:util';
import { orNothing } from '../../disk.ts';
import { asRecord, type Json } from '../../json.ts';
import { lineEndOf, rewrite, type Draft } from './draft.ts';
import { readWith, valueAt, type SettingsFile } from './settings-file.ts';

type Table = Record<string, string | string[]>;
type Place = [section: string, name: string];

export function tomlFile(path: string, place: Place, table: Table): SettingsFile {
  return {
    path,
    parse: parseToml,

    add(draft) {
      const present = valueAt(parseToml(draft.text), ...place);
      // A table of the same kind keeps its other keys, which are the person's choices.
      const isSameKind = Object.keys(table).every((key) => key in asRecord(present));
      const wanted = isSameKind ? { ...asRecord(present), ...table } : table;
      if (!isDeepStrictEqual(present, wanted)) {
        const own = tableText(place, table, lineEndOf(draft.text));
        const isReplaced = present !== undefined && !isSameKind;
        change(
          draft,
          place,
          wanted,
          isReplaced ? replaceTable(draft.text, place, own) : appended(draft.text, own),
        );
      }
    },

    remove(draft) {
      if (valueAt(parseToml(draft.text), ...place) !== undefined) {
        change(draft, place, undefined, replaceTable(draft.text, place, ''));
      }
    },

    isVacant: (text) => text.trim() === '',
  };
}

export function readTomlSettings(path: string): Json {
  return readWith(parseToml, path);
}

function parseToml(text: string): Json {
  try {
    // The copy has ordinary objects, which compare equal to literals.
    return structuredClone(parse(text) as Json);
  } catch (error) {
    const { line } = asRecord(error);
    throw new Error(`it is not valid TOML${typeof line === 'number' ? ` (line ${line})` : ''}`);
  }
}

/**
 * Takes the edit of whole lines if it has the intended meaning, since that leaves every other byte
 * alone. The patcher does the rest, such as inline tables.
 */
function change(draft: Draft, place: Place, table: Json | undefined, byLines: string): void {
  const intended = withTable(parseToml(draft.text), place, table);
  const isRight = (text: string): boolean => {
    const settings = orNothing(() => parseToml(text));
    const found = valueAt(settings, ...place);
    return settings !== undefined && isDeepStrictEqual(withTable(settings, place, found), intended);
  };
  const text = isRight(byLines) ? byLines : orNothing(() => patch(draft.text, intended));
  if (text === undefined || !isRight(text)) {
    throw new Error(`its "${place.join('.')}" cannot be edited safely`);
  }
  rewrite(draft, text);
}

/** The settings with that table set or gone. A section with nothing in it counts as absent. */
function withTable(settings: Json, [section, name]: Place, table: unknown): Json {
  const tables: Json = { ...asRecord(settings[section]), [name]: table };
  if (table === undefined) delete tables[name];
  const changed: Json = { ...settings, [section]: tables };
  if (Object.keys(tables).length === 0) delete changed[section];
  return changed;
}

function appended(text: string, table: string): string {
  const lineEnds = text === '' ? 0 : text.endsWith('\n') ? 1 : 2;
  return text + lineEndOf(text).repeat(lineEnds) + table;
}

function tableText(place: Place, table: Table, lineEnd: string): string {
  const lines = [
    `[${place.join('.')}]`,
    // JSON's strings and lists are TOML's too.
    ...Object.entries(table).map(([key, value]) => `${key} = ${JSON.stringify(value)}`),
  ];
  return lines.map((line) => line + lineEnd).join('');
}

/** Drops the table and those inside it, each with the blank line above if nothing takes its place. Comments stay. */
function replaceTable(text: string, [section, name]: Place, replacement: string): string {
  const header = new RegExp(String.raw`^\s*\[${section}\.(["']?)${name}\1[.\]]`);
  const kept: string[] = [];
  let [isInside, toInsert] = [false, replacement];
  for (const line of text.split(/(?<=\n)/)) {
    if (/^\s*\[/.test(line)) {
      isInside = header.test(line);
      if (isInside && toInsert) {
        kept.push(toInsert);
        toInsert = '';
      } else if (isInside && kept.at(-1)?.trim() === '') kept.pop();
    }
    if (!isInside || /^\s*(#|$)/.test(line)) kept.push(line);
  }
  return kept.join('');
}
