/**
 * Fits the weights of the `conflict` and `duplicate` rules, and writes them over the present ones:
 * `node bench/fit-pairs.ts PATH...`. A file is one that `evaluate-pairs.ts` reads. A folder holds
 * real projects, whose pairs all count as innocent, as nearly all are.
 * It is a logistic regression from a fixed start, so the same files give the same weights.
 */
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import * as z from 'zod/mini';
import { claimsOf, examinedFiles } from '../core/health/claims.ts';
import { pairsAmong } from '../core/health/neighbours.ts';
import { disputesBetween } from '../core/health/pairs/disputes.ts';
import {
  conflictFeatures,
  duplicateFeatures,
  scoreOf,
  type Features,
} from '../core/health/pairs/features.ts';
import { frameOf, type Frame } from '../core/health/pairs/frame.ts';
import { isComparable, sentencesOf } from '../core/health/statements.ts';
import { areSetApart, doubtFromPlaces } from '../core/health/surroundings.ts';
import { call } from '../core/operations.ts';
import { allCheckouts } from '../core/projects/checkouts.ts';
import { createScratch } from './scratch.ts';

interface Pair {
  label: string;
  a: Frame;
  b: Frame;
  /** What their places in a file take off the score. */
  doubt: number;
}

interface Example {
  /** One for each dispute. The pair's score is that of the likeliest. */
  readings: Features[];
  isFault: boolean;
  doubt: number;
}

const PAIR = z.object({ label: z.string(), a: z.string(), b: z.string() });
const TARGET = new URL('../core/health/pairs/weights.ts', import.meta.url);

/** Every other feature can only speak against a pair. */
const EITHER_WAY = new Set(['bias', 'amount', 'option', 'name', 'polarity']);
const IN_FAVOUR = new Set(['shared', 'similarity', 'containment', 'sameValue']);
/** These should rule a pair out, however seldom the files show them. */
const CEILINGS: Features = {
  reversed: -6,
  opposed: -6,
  narrowed: -4.5,
  contrast: -4,
  exception: -4,
  disputed: -4,
  minimal: -4,
  strength: -3.6,
  twoAsides: -2.5,
  length: -2,
  hedge: -3.6,
  renumbered: -3,
  partlyOpposed: -2,
};
/** A false finding costs more than a missed one. */
const COST_OF_FALSE = 1.5;
/** The share of faults that no score can find, which must not drag the weights after them. */
const BEYOND_REACH = 0.04;
const SHRINKAGE = 0.06;
const STEPS = 1000;

const sources = process.argv.slice(2);
if (sources.length === 0) {
  console.error('Usage: node bench/fit-pairs.ts PATH...');
  process.exit(2);
}
const pairs: Pair[] = [];
for (const source of sources)
  pairs.push(...(statSync(source).isDirectory() ? await realPairs(source) : labelledPairs(source)));

const conflicts = pairs.map(({ label, a, b, doubt }) => ({
  doubt,
  readings: disputesBetween(a, b).map((dispute) => conflictFeatures(a, b, dispute)),
  isFault: label === 'conflict',
}));
const duplicates = pairs.map(({ label, a, b, doubt }) => ({
  doubt,
  readings: [duplicateFeatures(a, b)],
  isFault: label === 'duplicate',
}));
writeFileSync(
  TARGET,
  `/** What each feature of a pair adds to its score. Written by \`bench/fit-pairs.ts\`. */
import type { Features } from './features.ts';

export const CONFLICT_WEIGHTS: Features = ${printed(fit(conflicts))};

export const DUPLICATE_WEIGHTS: Features = ${printed(fit(duplicates))};
`,
);
console.log(`Fitted to ${pairs.length} pairs.`);

function labelledPairs(file: string): Pair[] {
  return readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line.trim() !== '')
    .map((line) => PAIR.parse(JSON.parse(line)))
    .map(({ label, a, b }) => ({ label, a: frameOf(a, false), b: frameOf(b, false), doubt: 0 }));
}

async function realPairs(folder: string): Promise<Pair[]> {
  const scratch = createScratch();
  const { store } = scratch.context;
  try {
    const folders = readdirSync(folder).map((name) => resolve(folder, name));
    await call(scratch.context, 'scan', { folders });
    return allCheckouts(store)
      .map((checkout) => claimsOf(store, checkout, examinedFiles(store, checkout)).claims)
      .flatMap((claims) => [...pairsAmong(claims.filter(isComparable).flatMap(sentencesOf))])
      .filter(([a, b]) => a.text !== b.text && !areSetApart(a, b))
      .map(([a, b]) => ({
        label: 'innocent',
        a: a.frame,
        b: b.frame,
        doubt: doubtFromPlaces(a, b),
      }));
  } finally {
    scratch.remove();
  }
}

/** Gradient descent with a step of its own for each weight, as some features are rare. */
function fit(examples: Example[]): Features {
  const names = new Set(examples.flatMap(({ readings }) => readings.flatMap(Object.keys)));
  const weights: Features = Object.fromEntries([...names].map((name) => [name, allowed(name, 0)]));
  const squares: Features = {};
  for (let step = 0; step < STEPS; step += 1) {
    const slopes = slopesAt(weights, examples);
    for (const [name, weight] of Object.entries(weights)) {
      const slope = (slopes[name] ?? 0) + SHRINKAGE * weight;
      const square = (squares[name] = (squares[name] ?? 1) + slope ** 2);
      weights[name] = allowed(name, weight - (2 * slope) / Math.sqrt(square));
    }
  }
  return weights;
}

function slopesAt(weights: Features, examples: Example[]): Features {
  const slopes: Features = {};
  for (const { readings, isFault, doubt } of examples) {
    const scores = readings.map((reading) => scoreOf(reading, weights));
    const best = Math.max(...scores);
    const chance = 1 / (1 + Math.exp(doubt - best));
    const reached = (1 - BEYOND_REACH) * chance;
    const error = isFault
      ? (reached * (chance - 1)) / (BEYOND_REACH + reached)
      : chance * COST_OF_FALSE;
    const likeliest = readings[scores.indexOf(best)];
    for (const name in likeliest)
      slopes[name] = (slopes[name] ?? 0) + error * (likeliest[name] ?? 0);
  }
  return slopes;
}

function allowed(name: string, weight: number): number {
  if (EITHER_WAY.has(name)) return weight;
  return IN_FAVOUR.has(name) ? Math.max(weight, 0) : Math.min(weight, CEILINGS[name] ?? 0);
}

function printed(weights: Features): string {
  const lines = Object.entries(weights)
    .map(([name, weight]) => [name, Number(weight.toFixed(1))] as const)
    .filter(([, weight]) => weight !== 0)
    .sort(([, a], [, b]) => b - a)
    .map(([name, weight]) => `  ${name}: ${weight},\n`);
  return `{\n${lines.join('')}}`;
}
