/** Memoscope's own Markdown export, whose comments say how each item was put together. */
import { withoutEscapes } from '../exporting/markdown.ts';
import type { Entry } from '../markdown/entries.ts';
import type { Item } from './plain-list.ts';

const COMMENT = /^<!-- (\w+ · (?:unreviewed|approved|corrected) · .*) -->$/;
const LABEL = /^\*\*(.+?):\*\* /;
const FIELD = /^- (.+?): (.*)$/;

export interface ExportedItem extends Item {
  type: string;
  exportedAs?: string;
  name?: string;
  fields?: Record<string, string>;
}

/** Nothing for an entry of any other file. */
export function exportedItem(entry: Entry, lines: string[]): ExportedItem | undefined {
  const parts = COMMENT.exec(lines[entry.start - 1] ?? '')?.[1]?.split(' · ');
  if (!parts) return undefined;
  let text = withoutEscapes(entry.fields.text ?? '');
  const take = (flag: string): string | undefined => {
    const [whole = '', words] = (parts.includes(flag) && LABEL.exec(text)) || [];
    text = text.slice(whole.length);
    return words;
  };
  const [label, name] = [take('labelled'), take('named')];
  const rows = text.split('\n');
  const count = Number(/^(\d+) fields?$/.exec(parts.at(-1) ?? '')?.[1] ?? 0);
  const fields: [string, string][] = [];
  while (fields.length < count && rows.length > 1) {
    const [, field, value = ''] = FIELD.exec(rows.at(-1) ?? '') ?? [];
    if (field === undefined) break;
    fields.unshift([field, value]);
    rows.pop();
  }
  const type = entry.context[1] ?? entry.type;
  return {
    exportedAs: parts[0],
    type,
    name,
    label,
    text: rows.join('\n'),
    fields: Object.fromEntries(fields),
  };
}
