import type { Extent } from './extent.ts';
import type { ExportedMemory } from './memories.ts';

/** What `JSON.stringify` would give with an indent of two, a page at a time. */
export function* jsonChunks(pages: Iterable<ExportedMemory[]>, extent: Extent): Generator<string> {
  const { scopes = null, selection = null } = extent;
  const empty = JSON.stringify(
    { memoscope: 'memories', version: 1, scopes, selection, memories: [] },
    null,
    2,
  );
  yield empty.slice(0, empty.lastIndexOf(']'));
  let separator = '';
  for (const page of pages) {
    if (page.length === 0) continue;
    yield separator + JSON.stringify([page], null, 2).slice('[\n  ['.length, -'\n  ]\n]'.length);
    separator = ',';
  }
  yield `${separator && '\n  '}]\n}\n`;
}
