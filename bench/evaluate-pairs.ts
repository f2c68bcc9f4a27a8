/**
 * Measures the `conflict` and `duplicate` rules: `npm run evaluate:pairs -- FILE [--misses] [--crowd]`.
 * Each line of the file is `{label, lang, wording, a, b}`, and the label is `conflict`, `duplicate`
 * or `innocent`. Every pair is planted among other rules in a scratch project of its own.
 * With `--crowd`, all the pairs of a language share one file, as the rules of a large project do.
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
  console.error('Usage: npm run evaluate:pairs -- FILE [--misses] [--crowd]');
  process.exit(2);
}
const pairs = readFileSync(source, 'utf8')
  .split('\n')
  .filter((line) => line.trim() !== '')
  .map((line) => PAIR.parse(JSON.parse(line)));

const isCrowd = flags.includes('--crowd');
const projects = isCrowd
  ? [...Map.groupBy(pairs, ({ lang }) => lang).values()]
  : pairs.map((pair) => [pair]);
const { results, strays } = await plantAndCheck();
if (flags.includes('--misses'))
  for (const { pair, findings } of results) {
    const rules = findings.map(({ rule }) => rule).join();
    if (rules !== (pair.label === 'innocent' ? '' : pair.label))
      console.log(`${pair.label}, found ${rules || 'nothing'}: ${pair.a} || ${pair.b}`);
  }
if (flags.includes('--misses'))
  for (const finding of strays)
    console.log(`unrelated, found ${finding.rule}: ${textsOf(finding).join(' || ')}`);
const groups = Map.groupBy(results, ({ pair }) => `${pair.label} ${pair.lang} ${pair.wording}`);
for (const [name, group] of [...groups].sort(([a], [b]) => a.localeCompare(b))) report(name, group);
console.log();
for (const [label, group] of Map.groupBy(results, ({ pair }) => pair.label)) report(label, group);
console.log(`${'unrelated'.padEnd(24)}flagged ${strays.length}`);

interface Result {
  pair: Pair;
  findings: Finding[];
}

/** A stray is a finding on two rules that were not planted as a pair. */
async function plantAndCheck(): Promise<{ results: Result[]; strays: Finding[] }> {
  const scratch = createScratch();
  try {
    const folders = projects.map((planted, index) => {
      const folder = join(scratch.folder, `project${index}`);
      mkdirSync(folder);
      writeFileSync(join(folder, 'CLAUDE.md'), fileWith(planted));
      return folder;
    });
    await call(scratch.context, 'scan', { folders });
    const findings = (await call(scratch.context, 'check', {})).findings.filter(
      ({ rule }) => rule === 'conflict' || rule === 'duplicate',
    );
    const byFile = Map.groupBy(findings, ({ file }) => file?.absolutePath);
    const all = projects.flatMap((planted, index) =>
      planted.map((pair) => ({
        pair,
        findings: (byFile.get(join(folders[index] ?? '', 'CLAUDE.md')) ?? []).filter(
          (finding) =>
            !isCrowd || [pair.a, pair.b].every((text) => textsOf(finding).includes(text)),
        ),
      })),
    );
    const expected = new Set(all.flatMap((result) => result.findings));
    return { results: all, strays: findings.filter((finding) => !expected.has(finding)) };
  } finally {
    scratch.remove();
  }
}

function textsOf({ evidence }: Finding): string[] {
  return evidence.map(({ text }) => text);
}

function fileWith(planted: Pair[]): string {
  const list = (side: 'a' | 'b', parity: number): string =>
    OTHER_RULES.filter((_, index) => index % 2 === parity)
      .toSpliced(1, 0, ...planted.map((pair) => pair[side]))
      .map((each) => `- ${each}\n`)
      .join('');
  return `# Harbour\n\n## Rules\n\n${list('a', 0)}\n## Notes\n\n${list('b', 1)}`;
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
