/** A list with a memory on each line, or a Markdown file's entries. */
import { isNegative, isTelling, namesNoSubject } from '../../shared/headings.ts';
import { LIMITS } from '../limits.ts';
import { parseDocument, type Entry } from '../markdown/entries.ts';
import { readFrontMatter } from '../markdown/front-matter.ts';
import { checkLineCount } from '../markdown/lines.ts';
import { labelFor, patternsInWords } from '../memories/confines.ts';
import type { Entity, Holdings } from './holdings.ts';
import { checkCount, checkSize } from './limits.ts';
import { checkIsProse, checkNoJson } from './not-a-list.ts';
import { exportedItem, type ExportedItem } from './own-markdown.ts';
import { FENCE, hasPrefix, HEADING, isWorded, itemOf, plainItems } from './plain-list.ts';
import { LINE_END } from './source-text.ts';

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
  const entities = toldApart(
    isDocument
      ? markdownEntities(lines, fileName, knownTypes)
      : plainItems(lines, notes).map((item) => entityOf({ ...item, type: 'fact' })),
  );
  checkCount(entities.length, LIMITS.entriesPerFile, 'entries');
  if (entities.length === 0) throw new Error('it holds no memories');
  return isDocument
    ? { source: 'Markdown file', tool: 'a Markdown file', entities, links: [], notes, text }
    : { source: 'list of lines', tool: 'a list', entities, links: [], notes, text };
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

function markdownEntities(lines: string[], path: string, knownTypes: string[]): Entity[] {
  const { entries, blocks, hasConflict, patterns, occasion } = parseDocument(lines, {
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
    const exported = exportedItem(entry, lines);
    if (exported) return entityOf(exported);
    const {
      type,
      fields: { text = '' },
    } = entry;
    checkNoJson(text, entry.start);
    // To Markdown, dated lines with no blank between them are one paragraph.
    const rows = text.split('\n').filter(isWorded);
    const items = rows.every(hasPrefix) ? rows.map(itemOf) : [{ text }];
    const context = entry.context.filter((heading) => !titles.includes(heading));
    const label = labelFor(context, occasion ? `“${occasion}”` : patternsInWords(patterns));
    const topic = context.findLast((heading) => !isTelling(heading))?.replace(/[:：]$/, '');
    return items.map((item) =>
      entityOf({ time: item.time ?? entry.statedAt, text: item.text, type, label, topic }),
    );
  });
}

/** One text under "Wife" and under "Son" is two memories, which the store knows only by their text. */
function toldApart(entities: Entity[]): Entity[] {
  const topics = new Map<string, Set<string | undefined>>();
  for (const { key, topic } of entities) topics.getOrInsert(key, new Set()).add(topic);
  return entities.map((entity) => {
    const { key, type, topic, versions } = entity;
    return topic !== undefined && topics.get(key)?.size !== 1
      ? entityOf({ text: key, type, label: topic, time: versions[0]?.time })
      : entity;
  });
}

function record({ type, textField = 'text', fields, statedAt }: Entry, name: string): Entity {
  const { text = '', ...others } = fields;
  const version = { time: statedAt, fields: { [textField]: text, ...others } };
  return { key: name, type, name, textField, versions: [version] };
}

/** In the store, no heading says that "Push to main" is forbidden, so the text has to. */
function entityOf({
  text: bare,
  time,
  label,
  topic,
  type,
  name,
  fields,
  exportedAs,
}: ExportedItem): Entity {
  const text = label === undefined ? bare : `${label}: ${bare}`;
  const versions = [{ time, fields: { text, ...fields } }];
  const under = label === undefined ? undefined : { label, bare };
  return {
    key: name === undefined ? text : `${type}/${name}`,
    type,
    name,
    versions,
    under,
    topic: topic && !namesNoSubject(topic) ? topic : undefined,
    exportedAs,
  };
}
