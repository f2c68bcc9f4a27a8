import { parse } from 'yaml';
import { orNothing } from '../disk.ts';
import { isBlank, trimmed } from './lines.ts';
import type { Span } from './span.ts';

export interface FrontMatter {
  /** The first line after it. */
  end: number;
  /** Nested keys are listed too, unless a top-level key has their name. */
  values: Map<string, { value: string; span: Span }>;
  isClosed: boolean;
}

const KEY = /^(\s*)([\w-]+):(?:[ \t]+|$|(?=[^\s/]))/;
const FENCE = /^(---|\.\.\.)\s*$/;

/** Reads key by key, because much front matter in the wild, Cursor's above all, is not YAML. */
export function readFrontMatter(lines: string[]): FrontMatter {
  const values: FrontMatter['values'] = new Map();
  const start = lines.findIndex((line) => !isBlank(line));
  const first = lines.slice(start + 1, start + 20).find((line) => !/^\s*(#|$)/.test(line)) ?? '';
  if (lines[start]?.trim() !== '---' || !(KEY.test(first) || FENCE.test(lines[start + 1] ?? ''))) {
    return { end: 0, values, isClosed: true };
  }

  let end = start + 1;
  const isHeadingAfterGap = (): boolean => isBlank(lines[end - 1]) && /^#+ /.test(lines[end] ?? '');
  while (end < lines.length && !FENCE.test(lines[end] ?? '') && !isHeadingAfterGap()) end += 1;
  const isClosed = FENCE.test(lines[end] ?? '');
  if (!isClosed) for (end = start + 1; KEY.test(lines[end] ?? '');) end += 1;

  for (let line = start + 1; line < end; line += 1) {
    const [prefix, indent, key] = KEY.exec(lines[line] ?? '') ?? [];
    if (prefix === undefined || key === undefined || (indent && values.has(key))) continue;
    let last = line + 1;
    while (!indent && last < end && /^(\s|-|$)/.test(lines[last] ?? '')) last += 1;
    const range = trimmed(lines, { start: line, end: last });
    const value = scalar(
      lines.slice(range.start, range.end).join('\n').slice(prefix.length).trim(),
    );
    values.set(key, {
      value,
      span: { ...range, prefix: `${prefix.trimEnd()} `, indent: '', style: 'yaml' },
    });
  }
  return { end: isClosed ? end + 1 : end, values, isClosed };
}

function scalar(source: string): string {
  const parsed = /^["'|>]/.test(source)
    ? orNothing(() => parse(source, { logLevel: 'error' }) as unknown)
    : undefined;
  return typeof parsed === 'string' ? parsed.trim() : source.replace(/\s+/g, ' ');
}
