import { parseDocument, type FileKind } from './entries.ts';

/** The context that a list item would have if it were put in before this line. */
export function contextAt(lines: string[], line: number, kind: FileKind): string[] {
  // A list's first item tells as much as all of them, and many lines may be put back into one list.
  const isItem = (index: number): boolean => /^[-*+] /.test(lines[index] ?? '');
  const above = lines.slice(0, line).filter((_, index) => !isItem(index) || !isItem(index - 1));
  const trial = [...above, '\n', '- An item\n'];
  return parseDocument(trial, { ...kind, shape: 'entries' }).entries.at(-1)?.context ?? [];
}
