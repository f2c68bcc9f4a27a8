/** A memory file: one list item for each memory, under its project and type, with its provenance in a comment. */
import { plural } from '../../shared/text.ts';
import { labelFor } from '../memories/confines.ts';
import { withControlsSpelt } from './controls.ts';
import type { ExportedMemory } from './memories.ts';

/** Harnesses and Memoscope end a line at any of these. */
const LINE_END = /\r\n|[\n\r\u2028\u2029]/;

export function* markdownChunks(pages: Iterable<ExportedMemory[]>): Generator<string> {
  let last: ExportedMemory | undefined;
  const sectionOf = (memory: ExportedMemory): string => {
    const isNewScope = memory.scope.id !== last?.scope.id;
    const blocks = [
      isNewScope && `# ${inert(oneLine(memory.scope.name))}`,
      (isNewScope || memory.type !== last?.type) && `## ${inert(oneLine(memory.type))}`,
      `${commentOn(memory)}\n${itemOf(memory)}`,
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
function commentOn(memory: ExportedMemory): string {
  const { id, status, provenance, context, onlyFor, name } = memory;
  const fieldCount = otherFields(memory).length;
  const { author, updatedAt, files, commit, session } = provenance;
  const parts = [
    id,
    status,
    author,
    updatedAt.slice(0, 10),
    ...files,
    commit?.slice(0, 12),
    session && `session ${session}`,
    labelFor(context, onlyFor) && 'labelled',
    name && 'named',
    fieldCount > 0 && plural(fieldCount, 'field'),
  ];
  return `<!-- ${oneLine(parts.filter(Boolean).join(' · ')).replaceAll('>', '›').replaceAll(' @', ' ')} -->`;
}

function otherFields({ text, fields }: ExportedMemory): [field: string, value: string][] {
  return Object.entries(fields).filter(([, value]) => value !== text);
}

function itemOf(memory: ExportedMemory): string {
  const { name, text, context, onlyFor } = memory;
  // Under "Never" or "Python", an entry does not mean what it would alone.
  const labels = [labelFor(context, onlyFor), name].flatMap((label) =>
    label ? `**${oneLine(label)}:** ` : [],
  );
  const lines = [
    ...inert(labels.join('') + text).split(LINE_END),
    ...otherFields(memory).map(([field, value]) => `- ${inert(oneLine(`${field}: ${value}`))}`),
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
