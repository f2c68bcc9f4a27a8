/**
 * Scores receipts against labelled sessions: `npm run evaluate:receipts -- FOLDER [--verbose]`.
 * The folder holds Claude Code transcripts and a `labels.json`; `docs/receipts.md` gives its form.
 */
import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { call } from '../core/operations.ts';
import type { CompactionReceipt } from '../shared/session-views.ts';
import { createScratch } from './scratch.ts';

interface Label {
  phrase: string;
  verdict: 'kept' | 'altered' | 'lost';
  standing: boolean;
}
interface Labelled {
  file: string;
  compaction: number;
  items: Label[];
}
type Item = CompactionReceipt['items'][number];

const LONGEST_ITEM = 400;
const FIRST_PENDING = 10;

const [folder, flag] = process.argv.slice(2);
if (folder === undefined) {
  console.error('Usage: npm run evaluate:receipts -- FOLDER [--verbose]');
  process.exit(2);
}
const { compactions } = JSON.parse(readFileSync(resolve(folder, 'labels.json'), 'utf8')) as {
  compactions: Labelled[];
};

const scored: (Label & { item?: Item; isInFirstTen?: boolean })[] = [];
const firstTens: { isLabelledKept: boolean }[] = [];
for (const [file, labelled] of Map.groupBy(compactions, (each) => each.file)) {
  const receipts = await receiptsOf(resolve(folder, file));
  for (const { compaction, items: labels } of labelled) {
    const items = (receipts[compaction - 1]?.items ?? []).filter(({ kind }) => kind === 'user');
    const isLast = compaction === receipts.length;
    const firstTen = isLast ? items.filter(({ pending }) => pending).slice(0, FIRST_PENDING) : [];
    const own = labels.map((label) => {
      const item = items.find(
        ({ text }) => text.length <= LONGEST_ITEM && text.includes(label.phrase),
      );
      return {
        ...label,
        item,
        isInFirstTen: isLast ? firstTen.some((row) => row === item) : undefined,
      };
    });
    scored.push(...own);
    for (const row of firstTen)
      firstTens.push({
        isLabelledKept: own.some(({ item, verdict }) => item === row && verdict === 'kept'),
      });
    if (flag === '--verbose') printDetails(`${file} ${compaction}`, own, firstTen);
  }
}

const labelledAs = (verdict: Label['verdict']): typeof scored =>
  scored.filter((each) => each.verdict === verdict);
const isFlagged = ({ item }: { item?: Item }): boolean =>
  item !== undefined && item.fate !== 'kept' && item.fate !== 'reloaded';
const isMissing = ({ item }: { item?: Item }): boolean => item?.fate === 'missing';
const standing = labelledAs('lost').filter(
  (each) => each.standing && each.isInFirstTen !== undefined,
);

// A label without an item is a miss, whichever way it counts.
const results = [
  report('Lost, flagged', labelledAs('lost'), isFlagged, { least: 0.9 }),
  report('Lost, called missing', labelledAs('lost'), isMissing, { least: 0.6 }),
  report('Altered, flagged', labelledAs('altered'), isFlagged, { least: 5 / 7 }),
  report('Kept, flagged', labelledAs('kept'), (each) => !each.item || isFlagged(each), {
    most: 0.2,
  }),
  report('Kept, called missing', labelledAs('kept'), (each) => !each.item || isMissing(each), {
    most: 0.08,
  }),
  report('Standing losses in the first ten', standing, (each) => each.isInFirstTen === true, {
    least: 0.65,
  }),
  report('Rows of the first ten labelled kept', firstTens, (row) => row.isLabelledKept, {
    most: 0.15,
  }),
];
process.exitCode = results.every(Boolean) ? 0 : 1;

async function receiptsOf(transcript: string): Promise<CompactionReceipt[]> {
  const scratch = createScratch();
  try {
    const project = join(scratch.context.environment.home, '.claude', 'projects', 'evaluation');
    mkdirSync(project, { recursive: true });
    cpSync(transcript, join(project, 'session.jsonl'));
    await call(scratch.context, 'scan', {});
    return await call(scratch.context, 'receipts', {});
  } finally {
    scratch.remove();
  }
}

function report<Row>(
  name: string,
  rows: Row[],
  test: (row: Row) => boolean,
  { least = 0, most = 1 }: { least?: number; most?: number },
): boolean {
  const count = rows.filter(test).length;
  const share = count / (rows.length || 1);
  const isMet = share >= least && share <= most;
  const percent = (value: number): string => `${Math.round(value * 100)}%`;
  const target = least > 0 ? `at least ${percent(least)}` : `at most ${percent(most)}`;
  console.log(
    `${name.padEnd(38)}${`${count} of ${rows.length}`.padEnd(12)}${percent(share).padEnd(6)}${target}${isMet ? '' : '  MISSED'}`,
  );
  return isMet;
}

function printDetails(title: string, labels: typeof scored, firstTen: Item[]): void {
  console.log(`\n${title}`);
  for (const { verdict, phrase, item } of labels) {
    const isRight =
      item &&
      (verdict === 'kept'
        ? item.fate === 'kept'
        : verdict === 'lost'
          ? item.fate === 'missing'
          : item.fate !== 'kept');
    if (isRight) continue;
    console.log(`  ${verdict}, called ${item?.fate ?? 'nothing'}: ${item?.text ?? phrase}`);
    if (item?.closest) console.log(`      closest: ${item.closest} ${item.note ?? ''}`);
  }
  for (const row of firstTen) {
    const verdict = labels.find(({ item }) => item === row)?.verdict ?? 'no label';
    console.log(`  pending (${verdict}, ${row.fate}): ${row.text.slice(0, 140)}`);
  }
}
