import type { LoadedFile, Loadout } from '../shared/health-views.ts';
import { plural, withCommas } from '../shared/text.ts';

const HEADINGS = { start: 'At the start', match: 'When a file matches', request: 'On request' };
const TOKENS_WIDTH = 9;

export function loadoutLines({ harnessName, tokens, files, leftOut, caveat }: Loadout): string[] {
  if (files.length + leftOut.length === 0) return [`${harnessName} loads no files here.`];
  const groups = Map.groupBy(files, ({ when }) => when);
  return [
    `${harnessName} starts with about ${plural(tokens, 'token')} from files.`,
    ...Array.from(groups).flatMap(([when, group]) => [
      `  ${HEADINGS[when]}`,
      ...group.flatMap(fileLines),
    ]),
    ...(leftOut.length > 0 ? ['  Left out'] : []),
    ...leftOut.map(({ path, cause }) => indented(`${path}, because ${cause}`)),
    ...(caveat === null ? [] : [`  ${caveat}`]),
  ];
}

function fileLines({ path, tokens, condition, importedBy, cut }: LoadedFile): string[] {
  const notes = [condition && `for ${condition}`, importedBy && `imported by ${importedBy}`];
  const note = notes.filter(Boolean).join(', ');
  const line = `${withCommas(tokens).padStart(TOKENS_WIDTH)}  ${path}${note && `  (${note})`}`;
  if (cut === null) return [line];
  const lost = plural(cut.lostLines, 'line');
  return [line, indented(`  Cut at line ${cut.line}, losing ${lost}: ${cut.cause}.`)];
}

function indented(text: string): string {
  return `${' '.repeat(TOKENS_WIDTH + 2)}${text}`;
}
