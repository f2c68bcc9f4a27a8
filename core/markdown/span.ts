/** Where a value stands in a file, so that it can be read, and replaced without touching the rest. */
import { lineEnd, withoutEnd, type Range } from './lines.ts';

export interface Span extends Range {
  /** What comes before the value on its first line: a list marker, a stamp, a key. */
  prefix: string;
  /** What comes before it on later lines. */
  indent: string;
  style?: 'row' | 'yaml';
  /** For a row, how many its table has. */
  columns?: number;
  /** The line of its key, where the value starts on a later one. */
  keyLine?: number;
}

const CELL_BORDER = /(?<!\\)\|/;

export function cellsOf(row: string): string[] {
  return row
    .trim()
    .replace(/^\|/, '')
    .replace(/(?<!\\)\|$/, '')
    .split(CELL_BORDER);
}

function valueLines(lines: string[], span: Span): string[] {
  return lines.slice(span.start, span.end).map((line, index) => {
    if (index === 0) return line.slice(span.prefix.length).trimEnd();
    if (line.startsWith(span.indent)) return line.slice(span.indent.length).trimEnd();
    return (span.indent.trim() ? line.replace(/^\s*>/, '') : line).trim();
  });
}

export function readSpan(lines: string[], span: Span): string {
  if (span.style !== 'row') return valueLines(lines, span).join('\n');
  const cells = cellsOf(lines[span.start] ?? '');
  return cells
    .map((cell) => cell.trim())
    .join(' | ')
    .trim();
}

/** The span's lines with a new value. Lines that say the same as before keep their bytes. */
export function writeSpan(lines: string[], span: Span, value: string, newline: string): string[] {
  const old = lines.slice(span.start, span.end);
  const lastEnd = lineEnd(old.at(-1) ?? newline);
  if (span.style === 'row') return [writeRow(withoutEnd(old[0] ?? ''), value) + lastEnd];
  if (span.style === 'yaml') return [span.prefix + JSON.stringify(value) + lastEnd];

  const oldValues = valueLines(lines, span);
  const unchanged = new Map(oldValues.map((text, index) => [text, old[index]] as const).slice(1));
  return value.split('\n').map((text, index, all) => {
    const kept =
      text === oldValues[index] ? old[index] : index > 0 ? unchanged.get(text) : undefined;
    const lead = index === 0 ? span.prefix : span.indent;
    const line = kept ?? (lead + text).trimEnd();
    return withoutEnd(line) + (index === all.length - 1 ? lastEnd : lineEnd(line) || newline);
  });
}

function writeRow(row: string, value: string): string {
  const oldCells = cellsOf(row);
  const cells = value.split(CELL_BORDER).map((cell, index) => {
    const old = oldCells[index] ?? '';
    return old.trim() === cell.trim() && old !== '' ? old : ` ${cell.trim()} `.padEnd(old.length);
  });
  const joined = cells.join('|');
  const opening = /^\s*\|/.exec(row)?.[0];
  const closing = /(?<!\\)\|$/.test(row.trimEnd()) ? row.slice(row.lastIndexOf('|')) : undefined;
  const opened = opening === undefined ? joined.trimStart() : opening + joined;
  return closing === undefined ? opened.trimEnd() : opened + closing;
}

/** Whether an entry's text has list items of its own. */
export function hasChildren(text: string): boolean {
  return /\n\s*(?:[-*+]|\d+[.)])\s/.test(text);
}
