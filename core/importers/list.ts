/** A list with a memory on each line, or a Markdown file's entries. */
import { LIMITS } from '../limits.ts';
import { parseDocument, type Entry } from '../markdown/entries.ts';
import { readFrontMatter } from '../markdown/front-matter.ts';
import { checkLineCount } from '../markdown/lines.ts';
import { statedTime } from '../markdown/stamps.ts';
import { isNegative, qualifierOf } from '../text/headings.ts';
import type { Entity, Holdings } from './holdings.ts';
import { checkCount, checkSize } from './limits.ts';
import { checkIsProse, checkNoJson } from './not-a-list.ts';
import { LINE_END } from './source-text.ts';

const MARKER = /^\s*(?:[-*+–—]\s+|[•◦▪‣·●]\s*|\(?(?!(?:19|20)\d\d)\d{1,4}(?:[.)]\s+|[、）]\s*))/;
const DATE = String.raw`\d{4}[-/]\d\d[-/]\d\d(?:[T ]\d\d:\d\d(?::[\d.]{2,12})?(?:Z|[+-]\d\d:\d\d)?)?`;
/** `[2026-01-31]. `, `[unknown] - ` or `2026-01-31: `. A date that opens a sentence stays in it. */
const DATE_PREFIX = new RegExp(
  String.raw`^(?:\[(?:${DATE}|(?:date )?unknown|no date)\](?!\()(?:\s?[.:|–—-](?=\s))?|${DATE}(?:\s?[:|]|\s[–—-](?!\s\d))(?=\s))\s*`,
  'i',
);
const FENCE = /^\s*(?:`{3,}[^`]*|~{3,}[^~]*)$/;
/** "# of children" is none. */
const HEADING = /^ {0,3}#{1,6}\s(?!of )/;
/** What a chat says after a list. */
const CLOSING =
  /^(?:let me know|would you like|do you want|want me|if you(?:'d|’d| would| want))\b|^(?:如果你|需要我)/i;
const HAS_WORDS = /[^\s|`~*_=•-]/;

interface Item {
  text: string;
  time?: number;
}

export function readList(text: string, fileName: string, knownTypes: string[]): Holdings {
  checkSize(Buffer.byteLength(text), LIMITS.fileBytes);
  const lines = text.split(LINE_END);
  checkLineCount(lines);
  checkIsProse(
    lines.map((line) => (FENCE.test(line) ? '' : itemOf(line).text)),
    fileName,
  );
  const notes: string[] = [];
  const isDocument = isMarkdown(lines);
  const entities = isDocument
    ? markdownEntities(lines, fileName, knownTypes)
    : plainItems(lines, notes).map((item) => statement(item, 'fact'));
  checkCount(entities.length, LIMITS.entriesPerFile, 'entries');
  if (entities.length === 0) throw new Error('it holds no memories');
  return isDocument
    ? { source: 'Markdown file', tool: 'a Markdown file', entities, links: [], notes }
    : { source: 'list of lines', tool: 'a list', entities, links: [], notes };
}

/** A chat puts a whole list in a code fence, so headings inside one do not count. */
function isMarkdown(lines: string[]): boolean {
  let isFenced = false;
  const isHeading = (line: string): boolean => {
    if (FENCE.test(line)) isFenced = !isFenced;
    return !isFenced && HEADING.test(line);
  };
  return readFrontMatter(lines).end > 0 || lines.some(isHeading);
}

function plainItems(lines: string[], notes: string[]): Item[] {
  const items: Item[] = [];
  let bulleted: Item | undefined;
  for (const [index, line] of lines.entries()) {
    const item = itemOf(line);
    checkNoJson(item.text, index);
    if (FENCE.test(line) || HEADING.test(line) || !HAS_WORDS.test(item.text)) {
      bulleted = undefined;
    } else if (bulleted && /^\s/.test(line) && !hasPrefix(line)) {
      bulleted.text += `\n${item.text}`;
    } else {
      items.push(item);
      bulleted = MARKER.test(line) ? item : undefined;
    }
  }
  const [last = '', ...above] = lines
    .filter((line) => HAS_WORDS.test(line) && !FENCE.test(line))
    .reverse();
  if (items.length > 2 && CLOSING.test(last) && !hasPrefix(last) && hasPrefix(above[0] ?? '')) {
    notes.push('The last line was left out, since it only closes the list.');
    items.pop();
  }
  if (items.length < 2 || !/[:：]$/.test(items[0]?.text ?? '')) return items;
  notes.push('The first line was left out, since it only introduces the list.');
  const opening = items[0]?.text ?? '';
  return items.slice(1).map((item) => labelled(item, isNegative(opening) ? opening : undefined));
}

/** In the store, no heading says that "Push to main" is forbidden. */
function labelled(item: Item, label: string | undefined): Item {
  return label === undefined
    ? item
    : { ...item, text: `${label.replace(/[:：]$/, '')}: ${item.text}` };
}

function markdownEntities(lines: string[], path: string, knownTypes: string[]): Entity[] {
  const { entries, blocks, hasConflict } = parseDocument(lines, {
    path,
    shape: 'entries',
    knownTypes,
  });
  if (hasConflict) throw new Error('it has an unresolved merge conflict');
  // A title names the file or its project, unless it forbids.
  const titles = blocks.flatMap(({ level, title = '' }) =>
    level === 1 && !isNegative(title) ? title : [],
  );
  return entries.flatMap((entry) => {
    if (entry.name !== undefined) return record(entry, entry.name);
    const text = entry.fields.text ?? '';
    checkNoJson(text, entry.start);
    // To Markdown, dated lines with no blank between them are one paragraph.
    const rows = text.split('\n').filter((row) => !FENCE.test(row) && HAS_WORDS.test(row));
    const items = rows.every(hasPrefix) ? rows.map(itemOf) : [{ text }];
    const label = qualifierOf(entry.context.filter((heading) => !titles.includes(heading)));
    return items.map((item) =>
      statement(labelled({ ...item, time: item.time ?? entry.statedAt }, label), entry.type),
    );
  });
}

function record({ type, textField = 'text', fields, statedAt }: Entry, name: string): Entity {
  const { text = '', ...others } = fields;
  const version = { time: statedAt, fields: { [textField]: text, ...others } };
  return { key: name, type, name, textField, versions: [version] };
}

function statement({ text, time }: Item, type: string): Entity {
  return { key: text, type, versions: [{ time, fields: { text } }] };
}

function hasPrefix(line: string): boolean {
  return MARKER.test(line) || DATE_PREFIX.test(line.trim());
}

function itemOf(line: string): Item {
  const dated = line.replace(MARKER, '').trim();
  const prefix = DATE_PREFIX.exec(dated)?.[0] ?? '';
  return { text: dated.slice(prefix.length), time: statedTime(prefix) };
}
