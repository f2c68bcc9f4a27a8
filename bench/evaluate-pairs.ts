/**
 * Measures the `conflict` and `duplicate` rules: `npm run evaluate:pairs -- FILE [--misses]`.
 * Each line of the file is `{label, lang, wording, a, b}`, and the label is `conflict`, `duplicate`
 * or `innocent`. Every pair is planted among other rules in a scratch project of its own.
 */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { call } from '../core/operations.ts';
import type { Finding } from '../shared/health-views.ts';
import { createScratch } from './scratch.ts';

const PAIR = z.object({
  label: z.enum(['conflict', 'duplicate', 'innocent']),
  lang: z.string(),
  wording: z.string(),
  a: z.string(),
  b: z.string(),
});
type Pair = z.infer<typeof PAIR>;

const OTHER_RULES = [
  'Tide tables come from the harbour office.',
  'Berths are numbered from the north pier.',
  'Never guess a vessel’s draught.',
  'A mooring is held for 48 hours.',
  '船名按登记证书原样保留。',
  '潮汐预报由港务局提供。',
];

const [source, ...flags] = process.argv.slice(2);
if (source === undefined) {
  console.error('Usage: npm run evaluate:pairs -- FILE [--misses]');
  process.exit(2);
}
const pairs = readFileSync(source, 'utf8')
  .split('\n')
  .filter((line) => line.trim() !== '')
  .map((line) => PAIR.parse(JSON.parse(line)));

const results = await plantAndCheck(pairs);
if (flags.includes('--misses'))
  for (const { pair, findings } of results) {
    const rules = findings.map(({ rule }) => rule).join();
    if (rules !== (pair.label === 'innocent' ? '' : pair.label))
      console.log(`${pair.label}, found ${rules || 'nothing'}: ${pair.a} || ${pair.b}`);
  }
const groups = Map.groupBy(results, ({ pair }) => `${pair.label} ${pair.lang} ${pair.wording}`);
for (const [name, group] of [...groups].sort(([a], [b]) => a.localeCompare(b))) report(name, group);
console.log();
for (const [label, group] of Map.groupBy(results, ({ pair }) => pair.label)) report(label, group);

interface Result {
  pair: Pair;
  findings: Finding[];
}

async function plantAndCheck(planted: Pair[]): Promise<Result[]> {
  const scratch = createScratch();
  try {
    const folders = planted.map((pair, index) => {
      const folder = join(scratch.folder, `project${index}`);
      mkdirSync(folder);
      writeFileSync(join(folder, 'CLAUDE.md'), fileWith(pair));
      return folder;
    });
    await call(scratch.context, 'scan', { folders });
    const { findings } = await call(scratch.context, 'check', {});
    const byFile = Map.groupBy(
      findings.filter(({ rule }) => rule === 'conflict' || rule === 'duplicate'),
      ({ file }) => file?.absolutePath,
    );
    return planted.map((pair, index) => ({
      pair,
      findings: byFile.get(join(folders[index] ?? '', 'CLAUDE.md')) ?? [],
    }));
  } finally {
    scratch.remove();
  }
}

function fileWith({ a, b }: Pair): string {
  const list = (rule: string, parity: number): string =>
    OTHER_RULES.filter((_, index) => index % 2 === parity)
      .toSpliced(1, 0, rule)
      .map((each) => `- ${each}\n`)
      .join('');
  return `# Harbour\n\n## Rules\n\n${list(a, 0)}\n## Notes\n\n${list(b, 1)}`;
}

/** A fault counts as found by its own rule alone, and an innocent pair as flagged by either. */
function report(name: string, group: Result[]): void {
  const isInnocent = group[0]?.pair.label === 'innocent';
  const hits = group.flatMap(
    ({ pair, findings }) => findings.find(({ rule }) => isInnocent || rule === pair.label) ?? [],
  );
  const errors = hits.filter(({ severity }) => severity === 'error').length;
  const verb = isInnocent ? 'flagged' : 'found';
  console.log(`${name.padEnd(24)}${verb} ${hits.length}/${group.length}, ${errors} as errors`);
}
