/** Writes new values into an entry's own lines. */
import { MemoscopeError } from '../../shared/errors.ts';
import type { Fields } from '../../shared/model.ts';
import { plural } from '../../shared/text.ts';
import type { Lineage } from '../ledger/events.ts';
import { parseDocument, type Entry, type FileKind } from '../markdown/entries.ts';
import { isBlank, lineEnd, LIST_MARKER, withoutEnd } from '../markdown/lines.ts';
import { cellsOf, writeSpan } from '../markdown/span.ts';
import { patched, textOf } from '../state/fields.ts';
import { replace, type Draft } from './draft.ts';

/** Returns the entry as the file reads afterwards. It refuses text that would not stay one entry. */
export function changeEntry(
  draft: Draft,
  kind: FileKind,
  lineage: Lineage,
  entry: Entry,
  given: Fields,
): Entry {
  const patch = given.text === undefined ? given : { ...given, text: unframed(given.text, entry) };
  const columns = entry.spans.text?.columns ?? Infinity;
  if (
    patch.text !== undefined &&
    cellsOf(patch.text).length > Math.max(columns, cellsOf(textOf(entry.fields)).length)
  ) {
    throw new MemoscopeError(
      'invalid',
      `That table has ${plural(columns, 'column')}. Write \\| for a bar inside a cell.`,
    );
  }
  const own = rewritten(draft, entry, patch);
  const wanted = patched(entry.fields, patch);
  const { lines, newline } = draft;
  const needsGap = (line?: string): string[] =>
    line === undefined || isBlank(line) ? [] : [newline];

  // Text can run into its neighbours where the old entry did not, as when a code block becomes prose.
  for (const [above, below] of [
    [[], []],
    [needsGap(lines[entry.start - 1]), needsGap(lines[entry.end])],
  ] as [string[], string[]][]) {
    const padded = [...above, ...own, ...below];
    const trial = [...lines.slice(0, entry.start), ...padded, ...lines.slice(entry.end)];
    const start = entry.start + above.length;
    const read = parseDocument(trial, kind).entries.find((each) => each.start === start);
    if (read?.end !== start + own.length || !readsAs(read.fields, wanted)) continue;
    replace(draft, entry, padded.join(''), lineage, {
      start: above.length,
      end: above.length + own.length,
    });
    return read;
  }
  throw new MemoscopeError(
    'invalid',
    `That text would not be read as one entry of ${kind.path}, so nothing was written. Keep it to ` +
      'one paragraph or table row, with no heading, list marker or open code fence of its own. ' +
      'One or two words with a colon count as a heading.',
  );
}

/** People type a row with its outer bars or without, and an item with its marker or without. */
function unframed(text: string, { spans, fields }: Entry): string {
  if (spans.text?.style === 'row')
    return /^\|.*\|$/.test(text) && !textOf(fields).startsWith('|')
      ? cellsOf(text).join('|')
      : text;
  const isItem =
    LIST_MARKER.test(spans.text?.prefix.trimStart() ?? '') && !LIST_MARKER.test(textOf(fields));
  return isItem && !/\n\S/.test(text) ? text.replace(LIST_MARKER, '') : text;
}

function readsAs(read: Fields, wanted: Fields): boolean {
  const squeezed = (fields: Fields): string =>
    JSON.stringify(Object.entries(fields).map(([name, value]) => [name, value.replace(/\s/g, '')]));
  return squeezed(read) === squeezed(wanted);
}

function rewritten({ lines, newline }: Draft, entry: Entry, patch: Fields): string[] {
  const own = lines.slice(entry.start, entry.end);
  const lastEnd = lineEnd(own.at(-1) ?? '');
  const spans = Object.entries(entry.spans).sort(([, a], [, b]) => b.start - a.start);
  const [lastName, lastSpan] = spans[0] ?? [];

  for (const [name, span] of spans) {
    const value = Object.hasOwn(patch, name) ? patch[name] : undefined;
    if (value === undefined || value === entry.fields[name]) continue;
    const start = value === '' ? (span.keyLine ?? span.start) : span.start;
    own.splice(
      start - entry.start,
      span.end - start,
      ...(value === '' ? [] : writeSpan(lines, span, value, newline)),
    );
  }
  while (!lastSpan?.style && entry.textField !== undefined && isBlank(own.at(-1))) own.pop();

  // A record's new field is written in the style of its last one.
  const label = lastName === 'text' ? entry.textField : lastName;
  const keyLine =
    lastSpan?.keyLine === undefined ? lastSpan?.prefix : `${lines[lastSpan.keyLine]?.trimEnd()} `;
  for (const [name, value] of Object.entries(patch)) {
    if (Object.hasOwn(entry.spans, name) || value === '') continue;
    const text = (keyLine ?? '').replace(label ?? '', () => name) + value;
    own.push(...text.split('\n').map((line) => line + newline));
  }
  return own.map(
    (line, index) =>
      withoutEnd(line) + (index === own.length - 1 ? lastEnd : lineEnd(line) || newline),
  );
}
