/**
 * Fits the weights of the `conflict` and `duplicate` rules, and writes them over the present ones:
 * `node bench/fit-pairs.ts PATH... [--folds]`. A file is one that `evaluate-pairs.ts` reads. A folder
 * holds real projects, whose pairs all count as innocent, as nearly all are. `--folds` also prints
 * how each path fares under weights that were fitted without its pairs, a fifth at a time.
 * It is a logistic regression from a fixed start, so the same files give the same weights.
 */
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import * as z from 'zod/mini';
import { claimsOf, examinedFiles } from '../core/health/claims.ts';
import type { Claim } from '../core/health/detection.ts';
import { pairsAmong } from '../core/health/neighbours.ts';
import { createCrowding } from '../core/health/pairs/crowding.ts';
import { disputesBetween } from '../core/health/pairs/disputes.ts';
import {
  conflictFeatures,
  duplicateFeatures,
  READINGS,
  type Features,
  type Reading,
  type Weights,
} from '../core/health/pairs/features.ts';
import { frameOf, type Frame } from '../core/health/pairs/frame.ts';
import { inSameWords } from '../core/health/pairs/opposites.ts';
import { duplicateScore, LIKELY, likeliestDispute } from '../core/health/pairs/scores.ts';
import {
  canBeReworded,
  isComparable,
  sentencesOf,
  wholeOf,
  type Statement,
} from '../core/health/statements.ts';
import { areSetApart, doubtFromPlaces } from '../core/health/surroundings.ts';
import { call } from '../core/operations.ts';
import { allCheckouts } from '../core/projects/checkouts.ts';
import { createScratch } from './scratch.ts';

interface Pair {
  label: string;
  /** The one rule that would compare the two. Both compare a labelled pair. */
  rule?: 'conflict' | 'duplicate';
  a: Frame;
  b: Frame;
  /** What their places in a file take off the score. */
  doubt: number;
}

/** The features that are not zero, each by the place of its weight. */
type Row = { places: number[]; values: number[] };

interface Example {
  /** One for each dispute. The pair's score is that of the likeliest. */
  rows: Row[];
  isFault: boolean;
  doubt: number;
}

const PAIR = z.object({
  label: z.string(),
  set: z.optional(z.string()),
  a: z.string(),
  b: z.string(),
});
const TARGET = new URL('../core/health/pairs/weights.ts', import.meta.url);

/** But for the bias, every other feature can only speak against a pair. */
const IN_FAVOUR =
  /^(?:shared|same|containment|onTopic|answers|products|exclusive|permitted|exempted|universal|rest(?!One|Both))/;
/** These should rule a pair out, however seldom the files show them. */
const CEILINGS: Features = {
  reversed: -6,
  opposed: -6,
  partlyOpposed: -1.5,
  narrowed: -3,
  opposesACase: -2,
  codeBoth: -1.5,
  confined: -3,
  contrast: -4,
  exception: -4,
  disputed: -4,
  minimal: -3,
  strength: -2,
  onlySome: -5,
  twoAsides: -2,
  lengthBoth: -2,
  hedge: -3.6,
  renumbered: -3,
  statusCases: -2,
  deedIsACase: -2,
  otherOwner: -1.5,
};
/** A false finding costs more than a missed one. */
const COST_OF_FALSE = 1.5;
/** The share of faults that no score can find, which must not drag the weights after them. */
const BEYOND_REACH = 0.015;
/** How hard a weight is drawn to zero, and to that feature's weight in the other readings. */
const [SHRINKAGE, POOLING] = [0.3, 3];
const STEPS = 500;
const FOLDS = 5;
const COLUMNS = READINGS.length;

const { values: flags, positionals: sources } = parseArgs({
  allowPositionals: true,
  options: { folds: { type: 'boolean' } },
});
if (sources.length === 0) {
  console.error('Usage: node bench/fit-pairs.ts PATH... [--folds]');
  process.exit(2);
}
const names = Object.keys(CEILINGS);
const pairs: (Pair & { source: string; examples: Example[] })[] = [];
for (const source of sources)
  for (const pair of statSync(source).isDirectory() ? await realPairs(source) : labelled(source))
    pairs.push({ ...pair, source, examples: examplesOf(pair) });

if (flags.folds) crossValidate();
const lines = Object.entries(fit(pairs.flatMap(({ examples }) => examples)))
  .filter(([, weights]) => weights.some(Boolean))
  .sort(([a], [b]) => a.localeCompare(b))
  .map(([name, weights]) => `  ${name}: [${weights.join(', ')}],\n`);
writeFileSync(
  TARGET,
  `/** What each feature of a pair adds to its score. Written by \`bench/fit-pairs.ts\`. */
import type { Weights } from './features.ts';

/** The columns are ${READINGS.join(', ')}. */
export const WEIGHTS: Weights = {\n${lines.join('')}};
`,
);
console.log(`Fitted to ${pairs.length} pairs.`);

/** The pairs of one `set` are on different subjects, so either side of them all is a file with no fault. */
function labelled(file: string): Pair[] {
  const all = readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line.trim() !== '')
    .map((line) => PAIR.parse(JSON.parse(line)));
  const sets = Map.groupBy(
    all.filter(({ set }) => set),
    ({ set }) => set,
  );
  const crowds = [...sets.values()].flatMap((set) => [
    set.map(({ a }) => a),
    set.map(({ b }) => b),
  ]);
  const claimOf = (text: string): Claim => ({
    memory: text,
    type: 'rule',
    fields: { text },
    context: [],
    text,
  });
  return [
    ...all.map(({ label, a, b }) => ({
      label,
      a: frameOf(a, false),
      b: frameOf(b, false),
      doubt: 0,
    })),
    ...crowds.flatMap((texts) => unrelatedPairs(texts.map(claimOf))),
  ];
}

async function realPairs(folder: string): Promise<Pair[]> {
  const scratch = createScratch();
  const { store } = scratch.context;
  try {
    const folders = readdirSync(folder).map((name) => resolve(folder, name));
    await call(scratch.context, 'scan', { folders });
    return allCheckouts(store).flatMap((checkout) =>
      unrelatedPairs(
        claimsOf(store, checkout, examinedFiles(store, checkout)).claims.filter(isComparable),
      ),
    );
  } finally {
    scratch.remove();
  }
}

function unrelatedPairs(claims: Claim[]): Pair[] {
  const among = (statements: Statement[], rule: Pair['rule']): Pair[] => {
    const crowdingOf = createCrowding(statements.map(({ frame }) => frame));
    return [...pairsAmong(statements)]
      .filter(([a, b]) => a.text !== b.text && !areSetApart(a, b))
      .map(([a, b]) => {
        const doubt = doubtFromPlaces(a, b) + crowdingOf(a.frame, b.frame);
        return { label: 'unrelated', rule, a: a.frame, b: b.frame, doubt };
      });
  };
  const wholes = claims.map(wholeOf).filter(({ text }) => canBeReworded(text));
  return [...among(claims.flatMap(sentencesOf), 'conflict'), ...among(wholes, 'duplicate')];
}

function examplesOf({ label, rule, doubt, ...frames }: Pair): Example[] {
  const [a, b] = inSameWords(frames.a, frames.b);
  const rows = disputesBetween(a, b).flatMap((each) =>
    rowsOf(conflictFeatures(a, b, each), each.kind),
  );
  return Object.entries({
    conflict: rows,
    duplicate: rowsOf(duplicateFeatures(a, b), 'duplicate'),
  })
    .filter(([name, own]) => (rule ?? name) === name && own.length > 0)
    .map(([name, own]) => ({ rows: own, doubt, isFault: label === name }));
}

function rowsOf(features: Features | undefined, reading: Reading): Row[] {
  if (!features) return [];
  const present = Object.entries(features).filter(([, value]) => value !== 0);
  for (const [name] of present) if (!names.includes(name)) names.push(name);
  return [
    {
      places: present.map(([name]) => names.indexOf(name) * COLUMNS + READINGS.indexOf(reading)),
      values: present.map(([, value]) => value),
    },
  ];
}

/** Gradient descent with a step of its own for each weight, as some features are rare. */
function fit(examples: Example[]): Weights {
  const used = new Set(examples.flatMap(({ rows }) => rows.flatMap(({ places }) => places)));
  const weights = new Float64Array(names.length * COLUMNS);
  const [squares, speeds] = [weights.map(() => 1), weights.slice()];
  const placesOf = (row: number): number[] => READINGS.map((_, column) => row * COLUMNS + column);
  for (let step = 0; step < STEPS; step += 1) {
    const slopes = slopesAt(weights, examples);
    for (const [row, name] of names.entries()) {
      const places = placesOf(row).filter((place) => used.has(place));
      const mean = places.reduce((sum, place) => sum + (weights[place] ?? 0), 0) / places.length;
      for (const place of places) {
        const weight = weights[place] ?? 0;
        const slope = (slopes[place] ?? 0) + SHRINKAGE * weight + POOLING * (weight - mean);
        const square = (squares[place] = (squares[place] ?? 1) * 0.99 + slope ** 2);
        const speed = (speeds[place] = (speeds[place] ?? 0) * 0.9 + slope / Math.sqrt(square));
        weights[place] = allowed(name, weight - speed * 0.3 * (1 - step / STEPS));
      }
    }
  }
  // A feature that the files never show for a reading keeps its ceiling.
  return Object.fromEntries(
    names.map((name, row) => [
      name,
      placesOf(row).map((place) => Number(allowed(name, weights[place] ?? 0).toFixed(1))),
    ]),
  );
}

function slopesAt(weights: Float64Array, examples: Example[]): Float64Array {
  const slopes = new Float64Array(weights.length);
  const scoreOf = ({ places, values }: Row): number =>
    places.reduce((sum, place, at) => sum + (weights[place] ?? 0) * (values[at] ?? 0), 0);
  for (const { rows, isFault, doubt } of examples) {
    const scores = rows.map(scoreOf);
    const best = Math.max(...scores);
    const chance = 1 / (1 + Math.exp(doubt - best));
    const reached = (1 - BEYOND_REACH) * chance;
    const error = isFault
      ? (reached * (chance - 1)) / (BEYOND_REACH + reached)
      : chance * COST_OF_FALSE;
    const { places, values } = rows[scores.indexOf(best)] as Row;
    places.forEach(
      (place, at) => (slopes[place] = (slopes[place] ?? 0) + error * (values[at] ?? 0)),
    );
  }
  return slopes;
}

function allowed(name: string, weight: number): number {
  if (name === 'bias') return weight;
  return IN_FAVOUR.test(name) ? Math.max(weight, 0) : Math.min(weight, CEILINGS[name] ?? 0);
}

function crossValidate(): void {
  const folds = Array.from({ length: FOLDS }, (_, fold) =>
    fit(pairs.filter((_pair, index) => index % FOLDS !== fold).flatMap(({ examples }) => examples)),
  );
  const scored = pairs.map(({ source, label, rule, a, b, doubt }, index) => {
    const weights = folds[index % FOLDS];
    const conflict = (likeliestDispute(a, b, weights)?.score ?? -Infinity) - doubt;
    const duplicate = duplicateScore(a, b, weights) - doubt;
    const score = { conflict, duplicate }[rule ?? label] ?? Math.max(conflict, duplicate);
    return { group: `${source} ${label}`, score };
  });
  const thresholds = [-1, -0.5, 0, 0.5].map((shift) => LIKELY + shift);
  console.log(`Reported above a score of ${thresholds.map((each) => each.toFixed(1)).join(', ')}:`);
  for (const [name, group] of Map.groupBy(scored, (each) => each.group)) {
    const counts = thresholds.map((least) => group.filter(({ score }) => score > least).length);
    console.log(`${name}: ${counts.join(', ')} of ${group.length}`);
  }
}
