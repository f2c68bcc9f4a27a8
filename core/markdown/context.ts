import { parseDocument, type FileKind } from './entries.ts';

/** The context that a list item would have if it were put in before this line. */
export function contextAt(lines: string[], line: number, kind: FileKind): string[] {
  const trial = [...lines.slice(0, line), '\n', '- An item\n'];
  return parseDocument(trial, { ...kind, shape: 'entries' }).entries.at(-1)?.context ?? [];
}
