/** The other files that a memory file brings in. */
import { orNothing } from '../disk.ts';
import type { Document } from './entries.ts';

export interface References {
  /** `@path`, which a harness loads along with the file. */
  imports: string[];
  /** Files that it lists as an index, or tells agents to keep their memory in. */
  pointers: string[];
}

const ABOUT_MEMORY = /\b(memor(y|ies)|index|lessons|learnings)\b|记忆|索引|メモリ|記憶/i;
const CODE_SPAN = /`[^`\n]*`/g;
const LINK = /\]\((?:<([^>\n]{1,500})>|([^)\s]{1,500}))/g;
const BARE_PATH = /(?<![\w./~(-])[\w.~/-]{1,300}\.md\b/g;

export function referencesOf({ lines, blocks, entries }: Document, path: string): References {
  const prose = blocks
    .filter(({ kind }) => kind !== 'code')
    .map(({ start, end }) => lines.slice(start, end).join('\n'));
  const outsideCode = prose
    .join('\n')
    .replace(/^[ \t]*```[^]*?^[ \t]*```/gm, '')
    .replace(CODE_SPAN, ' ');
  const imports = Array.from(outsideCode.matchAll(/(?<=^|\s)@((?:\\ |\S)+)/g), ([, target = '']) =>
    target.replaceAll('\\ ', ' ').replace(/#.*/, ''),
  );

  const isIndex = /(^|[/:])(memory|index)\.md$/i.test(path);
  const pointers = entries.flatMap(({ fields, context }) => {
    const text = Object.values(fields).join('\n');
    if (!text.includes('.md')) return [];
    const words = text.replace(CODE_SPAN, ' ').replace(LINK, ' ').replace(BARE_PATH, ' ');
    if (!isIndex && !ABOUT_MEMORY.test(`${context.slice(-2).join(' ')} ${words}`)) return [];
    const quoted = Array.from(text.match(CODE_SPAN) ?? [], (span) => span.slice(1, -1));
    return [...linkTargets(text), ...quoted, ...(text.match(BARE_PATH) ?? [])];
  });
  return {
    imports: [...new Set(imports)],
    pointers: [...new Set(pointers)].filter((target) => /^[^\n*]+\.md$/.test(target)),
  };
}

export function linkTargets(text: string): string[] {
  return Array.from(text.matchAll(LINK), ([, bracketed, plain = '']) => {
    const target = (bracketed ?? plain).replace(/#.*/, '');
    return orNothing(() => decodeURI(target)) ?? target;
  }).filter((target) => !target.includes('://'));
}
