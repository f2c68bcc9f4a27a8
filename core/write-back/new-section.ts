/** Where an entry goes whose section has left the file, and the headings to make for it there. */
import { isTableHeader, isTelling } from '../../shared/headings.ts';
import type { Block } from '../markdown/blocks.ts';
import { parseDocument, type FileKind } from '../markdown/entries.ts';
import { trimmed } from '../markdown/lines.ts';

export interface NewSection {
  line: number;
  /** Without line ends. */
  above: string[];
  /** What the entry has to read as. It differs from the old one where the file's title does. */
  context: string[];
}

export function newSectionFor(lines: string[], kind: FileKind, old: string[]): NewSection {
  const headings = parseDocument(lines, kind).blocks.filter(({ level }) => level !== undefined);
  const titles = headings.filter(({ level }) => level === 1).map(({ title = '' }) => title);
  const [title = '', first = ''] = [titles[0], old[0]];
  const isRetitled = titles.length === 1 && old.length > 1 && ![title, first].some(isTelling);
  const context = isRetitled ? old.with(0, title) : old;

  const { parent, depth } = deepestOf(headings, context);
  const missing = context.slice(depth);
  const level = (parent?.level ?? Number(titles.length === 0)) + 1;
  // A heading goes after the parent's other parts. A table would then fall into the last of them.
  const endingLevel = isTableHeader(missing[0]) ? Infinity : level - 1;
  const next =
    parent &&
    headings.find((each) => each.start > parent.start && (each.level ?? 0) <= endingLevel);
  const line = next ? trimmed(lines, { start: parent.start, end: next.start }).end : lines.length;
  const own = missing.flatMap((heading, index) =>
    isTableHeader(heading)
      ? [`| ${heading} |`, `|${'---|'.repeat(heading.split('|').length)}`]
      : [`${'#'.repeat(level + index)} ${heading}`, ''],
  );
  return { line, context, above: (lines[line - 1] ?? '').trim() === '' ? own : ['', ...own] };
}

/** The heading that stands furthest along the context, and how many of its parts that covers. */
function deepestOf(headings: Block[], context: string[]): { parent?: Block; depth: number } {
  let deepest: { parent?: Block; depth: number } = { depth: 0 };
  let path: Block[] = [];
  for (const heading of headings) {
    path = [...path.filter(({ level = 0 }) => level < (heading.level ?? 0)), heading];
    const isOnTheWay =
      path.length < context.length && path.every(({ title }, index) => title === context[index]);
    if (isOnTheWay && path.length >= deepest.depth)
      deepest = { parent: heading, depth: path.length };
  }
  return deepest;
}
