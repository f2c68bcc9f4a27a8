/**
 * Tries write-back on real files: `npm run evaluate -- FOLDER`, with a project in each subfolder.
 * It works on a copy. For every entry, a verdict may change only that entry's lines, and undo must
 * give back the same bytes.
 */
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { decode } from '../core/files/text-file.ts';
import { splitLines } from '../core/markdown/lines.ts';
import { call } from '../core/operations.ts';
import { messageOf } from '../shared/errors.ts';
import type { FileDetail, Outcome } from '../shared/views.ts';
import { createScratch } from './scratch.ts';

const [source] = process.argv.slice(2);
if (source === undefined) {
  console.error('Usage: npm run evaluate -- FOLDER');
  process.exit(2);
}
const scratch = createScratch();
const { context } = scratch;
const copy = join(scratch.folder, 'projects');
cpSync(resolve(source), copy, { recursive: true, verbatimSymlinks: true });
await call(context, 'scan', { folders: readdirSync(copy).map((name) => join(copy, name)) });

const files = await call(context, 'files', {});
const original = new Map(
  files
    .filter(({ error }) => !error)
    .map(({ absolutePath }) => [absolutePath, readFileSync(absolutePath)]),
);
const failures = files.flatMap(({ absolutePath, error }) =>
  error ? `${absolutePath}: ${error}` : [],
);
const saidBefore = await whatIsSaid();
let entries = 0;

for (const { id } of files) {
  const file = await call(context, 'file', { id });
  for (const entry of file.entries) {
    entries += 1;
    const { id: memory, text } = entry.memory;
    const verdicts = {
      replace: () => call(context, 'correct', { id: memory, text: 'A corrected statement.' }),
      reword: () =>
        call(context, 'correct', {
          id: memory,
          text: text.replace(/[\p{L}\p{N}]+(?=[^\p{L}\p{N}]*$)|$/u, '$&x'),
        }),
      revoke: () => call(context, 'revoke', { ids: [memory], dropSecret: true }),
    };
    for (const [name, give] of Object.entries(verdicts)) {
      const problem = await tryVerdict(file, entry, give).catch(messageOf);
      if (problem) failures.push(`${file.absolutePath}:${entry.line} ${name}: ${problem}`);
    }
  }
}
if ((await whatIsSaid()) !== saidBefore)
  failures.push('The memories differ from those at the start.');
failures.push(...(await call(context, 'verify', {})).problems);
scratch.remove();

for (const failure of failures) console.log(failure.replace(copy, ''));
console.log(
  `${files.length} files, ${entries} entries, ${entries * 3} verdicts undone, ${failures.length} failures`,
);
process.exitCode = failures.length > 0 ? 1 : 0;

async function whatIsSaid(): Promise<string> {
  const { memories } = await call(context, 'list', {});
  const { total } = await call(context, 'inbox', {});
  return JSON.stringify([
    total,
    memories.map(({ id, text, status, file }) => JSON.stringify([id, text, status, file])).sort(),
  ]);
}

async function tryVerdict(
  { absolutePath }: FileDetail,
  { line, endLine }: FileDetail['entries'][number],
  give: () => Promise<Outcome>,
): Promise<string | undefined> {
  const linesOf = (bytes?: Buffer): string[] => splitLines(bytes ? decode(bytes).text : '');
  const before = linesOf(original.get(absolutePath));
  const outcome = await give();
  const after = linesOf(existsSync(absolutePath) ? readFileSync(absolutePath) : undefined).join('');
  await call(context, 'undo', {});

  // The blank lines that set an entry apart may go with it.
  const [above, below] = [
    before
      .slice(0, line - 1)
      .join('')
      .trimEnd(),
    before.slice(endLine).join('').trimStart(),
  ];
  if (after === before.join('')) return `nothing was written: ${outcome.files[0]?.cause}`;
  if (!after.startsWith(above) || !after.endsWith(below)) return 'other lines changed';
  const differs = outcome.files.find(
    (file) => !original.get(file.absolutePath)?.equals(readFileSync(file.absolutePath)),
  );
  return differs && `undo did not give back ${differs.path}`;
}
