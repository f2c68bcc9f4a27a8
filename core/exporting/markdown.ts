/** A memory file: one list item for each memory, under its project and type, with its provenance in a comment. */
import { plural } from '../../shared/text.ts';
import { labelFor } from '../memories/confines.ts';
import { withControlsSpelt } from './controls.ts';
import type { ExportedMemory } from './memories.ts';

/** Harnesses and Memoscope end a line at any of these. */
const LINE_END = /\r\n|[\n\r\u2028\u2029]/;

/** What an item has besides its name and its text. */
interface Extras {
  label: string | undefined;
  others: [field: string, value: string][];
}

export function* markdownChunks(pages: Iterable<ExportedMemory[]>): Generator<string> {
  let last: ExportedMemory | undefined;
  const sectionOf = (memory: ExportedMemory): string => {
    const isNewScope = memory.scope.id !== last?.scope.id;
    const extras = extrasOf(memory);
    const blocks = [
      isNewScope && `# ${inert(oneLine(memory.scope.name))}`,
      (isNewScope || memory.type !== last?.type) && `## ${inert(oneLine(memory.type))}`,
      `${commentOn(memory, extras)}\n${itemOf(memory, extras)}`,
    ];
    const gap = last ? '\n' : '';
    last = memory;
    return `${gap}${blocks.filter(Boolean).join('\n\n')}\n`;
  };
  for (const page of pages) yield withControlsSpelt(page.map(sectionOf).join(''));
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ');
}

/** Its last parts let an import take the item apart again. */
function commentOn(
  { id, status, provenance, name }: ExportedMemory,
  { label, others }: Extras,
): string {
  const { author, updatedAt, files, commit, session } = provenance;
  const parts = [
    id,
    status,
    author,
    updatedAt.slice(0, 10),
    ...files,
    commit?.slice(0, 12),
    session && `session ${session}`,
    label && 'labelled',
    name && 'named',
    others.length > 0 && plural(others.length, 'field'),
  ];
  return `<!-- ${oneLine(parts.filter(Boolean).join(' · ')).replaceAll('>', '›').replaceAll(' @', ' ')} -->`;
}

function extrasOf({ text, fields, context, onlyFor }: ExportedMemory): Extras {
  return {
    // Under "Never" or "Python", an entry does not mean what it would alone.
    label: labelFor(context, onlyFor),
    others: Object.entries(fields).filter(([, value]) => value !== text),
  };
}

function itemOf({ name, text }: ExportedMemory, { label, others }: Extras): string {
  const labels = [label, name].flatMap((words) => (words ? `**${oneLine(words)}:** ` : []));
  const lines = [
    ...inert(labels.join('') + text).split(LINE_END),
    ...others.map(([field, value]) => `- ${inert(oneLine(`${field}: ${value}`))}`),
  ];
  return lines.map((line, index) => (index === 0 ? `- ${line}` : line && `  ${line}`)).join('\n');
}

/** Outside code, `@path` would make a harness load that file, and a tag or a comment would hide text. */
function inert(text: string): string {
  return text.replace(
    /(?<!`)(`+)[^`]+?\1(?!`)|(?<=^|[\s(*_])@(?=\S)|<(?=[!/?a-z])/gi,
    (found, code?: string) => (code === undefined ? `\\${found}` : found),
  );
}

export function withoutEscapes(text: string): string {
  return text.replace(
    /(?<!`)(`+)[^`]+?\1(?!`)|(?<=^|[\s(*_])\\(?=@\S)|\\(?=<[!/?a-z])/gi,
    (found, code?: string) => (code === undefined ? '' : found),
  );
}
