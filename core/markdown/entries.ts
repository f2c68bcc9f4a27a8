/** Reads a memory file into entries. */
import { asLabel, isBareLabel, unmarkedLabel, isTelling } from '../../shared/headings.ts';
import { fileNameOf } from '../text/paths.ts';
import type { Fields } from '../../shared/model.ts';
import { excerpt } from '../../shared/text.ts';
import type { Content } from '../ledger/events.ts';
import { readBlocks, type Block } from './blocks.ts';
import { entryType } from './entry-type.ts';
import { readFrontMatter, type FrontMatter } from './front-matter.ts';
import { trimmed, withoutEnd, type Range } from './lines.ts';
import { DATE_KEY, DECISION_KEY, readRecord } from './records.ts';
import { cellsOf, readSpan, type Span } from './span.ts';
import { STAMP, statedTime } from './stamps.ts';

/** A `topic` and a `scratch` file are one entry each. */
export type Shape = 'entries' | 'topic' | 'scratch';

export interface FileKind {
  path: string;
  shape: Shape;
  knownTypes: string[];
}

export interface Entry extends Range, Content {
  context: string[];
  /** Where each field stands. */
  spans: Record<string, Span>;
  statedAt?: number;
  /** As written, for a `timestamp | content` line. */
  stamp?: string;
}

export interface Document {
  /** Without their line ends. */
  lines: string[];
  blocks: Block[];
  entries: Entry[];
  warnings: string[];
  /** The patterns to which its front matter limits it. Empty where it holds for all files. */
  patterns: string;
  /** For a rule file that an agent gets only on request, its description of when to ask. */
  occasion?: string;
  /** Git has left both sides of a merge in it. */
  hasConflict: boolean;
}

/** In a context. Every entry under a heading stores a copy of it. */
const LONGEST_HEADING = 200;

export function parseDocument(source: string[], { path, shape, knownTypes }: FileKind): Document {
  const lines = source.map(withoutEnd);
  const front = readFrontMatter(lines);
  const { blocks, warnings } = readBlocks(lines, front.end);
  if (!front.isClosed) warnings.unshift('The front matter is never closed.');

  const valueOf = (key: string): string | undefined => front.values.get(key)?.value;
  const type = shape === 'scratch' ? 'handoff' : entryType(path, valueOf('type'), knownTypes);
  const entries =
    shape === 'entries'
      ? entriesOf(lines, blocks, type)
      : wholeFile(lines, front, type, path, shape);
  const limits = valueOf('alwaysApply') === 'true' ? [] : ['paths', 'globs', 'applyTo'];
  const patterns = limits.map(valueOf).find(Boolean) ?? '';
  const isOnRequest = path.endsWith('.mdc') && limits.length > 0 && patterns === '';
  const occasion = isOnRequest ? shortened(valueOf('description') ?? '', 120) : undefined;
  const marker = lines.findIndex((line) => line.startsWith('<<<<<<< '));
  const isExample = blocks.some(
    ({ kind, start, end }) => kind === 'code' && start < marker && marker < end,
  );
  const hasConflict = marker >= 0 && !isExample && lines.includes('=======', marker);
  return { lines, blocks, entries, warnings, patterns, occasion, hasConflict };
}

function wholeFile(
  lines: string[],
  front: FrontMatter,
  type: string,
  path: string,
  shape: Shape,
): Entry[] {
  const body = {
    ...trimmed(lines, { start: front.end, end: lines.length }),
    prefix: '',
    indent: '',
  };
  const description = shape === 'topic' ? front.values.get('description') : undefined;
  const entry: Entry = { start: 0, end: lines.length, type, context: [], fields: {}, spans: {} };
  if (body.start < body.end) {
    entry.fields.text = readSpan(lines, body);
    entry.spans.text = body;
  }
  if (description?.value) {
    const field = entry.spans.text ? 'description' : 'text';
    entry.fields[field] = description.value;
    entry.spans[field] = description.span;
  }
  const fileName = fileNameOf(path).replace(/\.md$/, '');
  if (shape === 'topic') entry.name = front.values.get('name')?.value || fileName;
  return entry.spans.text ? [entry] : [];
}

function entriesOf(lines: string[], blocks: Block[], type: string): Entry[] {
  const entries: Entry[] = [];
  const headings: Block[] = [];
  const titles = (): string[] =>
    headings
      .map(({ title = '' }) =>
        title.length > LONGEST_HEADING ? shortened(title, LONGEST_HEADING) : title,
      )
      .filter(Boolean);
  // The line that introduces a list, or a table's header: what its items make no sense without.
  let leadIn: string[] = [];
  let columns = 0;

  for (let index = 0; index < blocks.length; index += 1) {
    const block = blocks[index] as Block;
    if (block.kind === 'heading') {
      while ((headings.at(-1)?.level ?? 0) >= (block.level ?? 1)) headings.pop();
      const record = recordAt(lines, blocks, index, { type, context: titles() });
      headings.push(block);
      if (record) entries.push(record.entry);
      index += record?.blockCount ?? 0;
    }
    // A table keeps a line such as "Never run these:" that stands right above it.
    if (block.kind === 'header' && blocks[index - 1]?.kind === 'paragraph')
      leadIn = leadIn.filter(isTelling);
    else if (block.kind !== 'item' && block.kind !== 'row') leadIn = [];
    if (block.kind === 'heading' || block.kind === 'rule') continue;

    if (block.kind === 'header') columns = cellsOf(lines[block.start] ?? '').length;
    const span = { ...spanOf(lines, block), columns: block.kind === 'row' ? columns : undefined };
    const announcesCode =
      block.kind === 'item' && /[:：][*_]*\s*$/.test(lines[block.end - 1] ?? '');
    const takesCode = block.kind === 'paragraph' || block.kind === 'code' || announcesCode;
    while (takesCode && blocks[index + 1]?.kind === 'code')
      span.end = blocks[++index]?.end ?? span.end;
    const text = readSpan(lines, span);
    const context = [...titles(), ...leadIn];

    const introduces =
      block.kind === 'paragraph' && ['item', 'header'].includes(blocks[index + 1]?.kind ?? '');
    if (block.kind === 'header' || (introduces && /[:：][*_]*$|^\*\*[^*]+\*\*$/.test(text))) {
      leadIn = [...leadIn, shortened(text.replaceAll('**', ''), 100)];
      if (block.kind === 'header' || isBareLabel(text)) continue;
    } else if (introduces) leadIn = unmarkedLeadIn(text);
    if (!/[^\s|`~*_=-]/.test(text) || isOnlyImports(text)) continue;

    const stamp = block.kind === 'stamped' ? STAMP.exec(span.prefix)?.[1] : undefined;
    const dated = stamp === undefined ? {} : { stamp, statedAt: statedTime(stamp) };
    const { start, end } = span;
    entries.push({ start, end, type, context, fields: { text }, spans: { text: span }, ...dated });
  }
  return entries;
}

/** "The following are forbidden." lacks its colon, and so does the summary of a folded part. */
function unmarkedLeadIn(text: string): string[] {
  const summary = /<summary>(.{1,200})<\/summary>$/.exec(text)?.[1]?.replace(/<\/?\w+>/g, '');
  const label = summary ? asLabel(summary) : unmarkedLabel(text);
  return label && isTelling(label) ? [shortened(label, 102)] : [];
}

/** A secret that was cut in two would not be recognised, so a word that may be one goes whole. */
function shortened(text: string, length: number): string {
  return excerpt(text, length).replace(/(?<![!-~])(?=[!-~]*[\dA-Z_])[!-~]+…$/, '…');
}

function isOnlyImports(text: string): boolean {
  return text.startsWith('@') && text.split(/\s+/).every((word) => /^@[^./]*[./]./.test(word));
}

function spanOf(lines: string[], { kind, start, end }: Block): Span {
  const first = lines[start] ?? '';
  const span = { start, end, prefix: '', indent: '' };
  if (kind === 'row' || kind === 'header') return { ...span, style: 'row' };
  if (kind === 'quote') return { ...span, prefix: /^\s*> ?/.exec(first)?.[0] ?? '', indent: '> ' };

  const marker = /^\s*(?:[-*+]|\d+[.)])(?:[ \t\u00a0]+|$)/.exec(first)?.[0] ?? '';
  const indent = ' '.repeat(marker.length);
  if (kind === 'stamped')
    return { ...span, prefix: STAMP.exec(first)?.[0] ?? '', indent: indent || '  ' };
  if (kind === 'item') {
    // Only the first tab belongs to the item. Further ones nest its children.
    const second = lines.slice(start + 1, end).find((line) => line.trim());
    const isTabbed = second?.startsWith('\t') && !/^\s/.test(marker);
    return { ...span, prefix: marker, indent: isTabbed ? '\t' : indent };
  }
  const margin = /^\s*/.exec(first)?.[0] ?? '';
  // Indented code keeps its indent as part of its text, since that is what makes it code.
  return margin.length < 4 && !margin.includes('\t') ? { ...span, prefix: margin } : span;
}

function recordAt(
  lines: string[],
  blocks: Block[],
  index: number,
  { type, context }: Pick<Entry, 'type' | 'context'>,
): { entry: Entry; blockCount: number } | undefined {
  const { start, title } = blocks[index] as Block;
  let sectionEnd = index + 1;
  while (sectionEnd < blocks.length && blocks[sectionEnd]?.kind !== 'heading') sectionEnd += 1;
  const record = readRecord(lines, blocks.slice(index + 1, sectionEnd));
  if (!record || !title) return undefined;

  const { textField, blockCount } = record;
  const spans = Object.fromEntries(
    Array.from(record.spans, ([key, span]) => [key === textField ? 'text' : key, span]),
  );
  const fields: Fields = Object.fromEntries(
    Object.entries(spans).map(([key, span]) => [key, readSpan(lines, span)]),
  );
  const date = Object.entries(fields).find(([key]) => DATE_KEY.test(key))?.[1];
  const isDecision = DECISION_KEY.test(textField) || /^(决策|decision\b|ADR\b)/i.test(title);
  const entry: Entry = {
    start,
    end: blocks[index + blockCount]?.end ?? start,
    context,
    fields,
    spans,
    textField,
    type: isDecision ? 'decision' : type,
    name: title,
    statedAt: statedTime(date ?? (/^\[?\d{4}/.test(title) ? title : '')),
  };
  return { entry, blockCount };
}
