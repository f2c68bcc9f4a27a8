/** One session's account: what was said in it, and what each compaction did to that. */
import type { Fate, ItemKind } from '../../shared/session-views.ts';
import type { Store } from '../ledger/store.ts';
import { outlineOf, type Outline } from '../sessions/outline.ts';
import type { Session } from '../sessions/read.ts';
import { sequelsIn, type Sequel } from './afterwards.ts';
import { boundaryAt, compactionIndexes, type Boundary } from './boundaries.ts';
import { judgeAt, type Judge, type Ruling } from './fate.ts';
import { itemsOf, type Item } from './items.ts';
import { PLAINLY_STANDING, STANDING, weightOf } from './weight.ts';

/** Where a statement of the person stands by its conversation alone. */
interface Assessment {
  /** At the latest compaction, unless it was said after that. */
  ruling?: Ruling;
  sequel?: Sequel;
  weight: number;
  /** It reads as a standing rule, decision or fact. */
  isStanding: boolean;
  /** Higher for what matters more and is more surely gone. */
  score: number;
}

export interface Account {
  outline: Outline;
  compactionCount: number;
  /** Compactions count from 1. */
  boundary(number: number): Boundary;
  ruling(item: Item, number: number): Ruling | undefined;
  items(kind: ItemKind): Item[];
  assess(item: Item): Assessment;
}

const BOUNDARIES_KEPT = 16;
const accounts = new WeakMap<Outline, Account>();

export function isLoss(fate: Fate | undefined): boolean {
  return fate === 'partial' || fate === 'changed' || fate === 'missing';
}

export function accountOf(store: Store, session: Session): Account {
  const outline = outlineOf(store, session);
  return accounts.getOrInsertComputed(outline, () => openAccount(outline, session.scope));
}

export function openAccount(outline: Outline, scope: string): Account {
  const indexes = compactionIndexes(outline);
  const opened = new Map<number, { boundary: Boundary; judge?: Judge }>();
  const open = (number: number): { boundary: Boundary; judge?: Judge } => {
    if (opened.size > BOUNDARIES_KEPT) opened.clear();
    const entry = opened.get(number) ?? {
      boundary: boundaryAt(outline, indexes[number - 1] ?? 0, number),
    };
    opened.set(number, entry);
    return entry;
  };
  const items: Partial<Record<ItemKind, Item[]>> = {};
  const assessments = new Map<Item, Assessment>();
  let sequelOf: ReturnType<typeof sequelsIn<Item>> | undefined;

  const assess = (item: Item): Assessment => {
    const ruling = indexes.length > 0 ? account.ruling(item, indexes.length) : undefined;
    const weight = weightOf(item);
    // What is mostly there is worth a look only if it is plainly a rule.
    const isMostlyThere = ruling?.fate === 'partial' && ruling.coverage >= 0.45;
    const isStanding = weight >= (isMostlyThere ? PLAINLY_STANDING : STANDING);
    if (!isStanding) return { ruling, weight, isStanding, score: 0 };

    const lastSaid = ({ sayings }: Item): number => sayings.at(-1)?.index ?? 0;
    sequelOf ??= sequelsIn(account.items('user').toSorted((a, b) => lastSaid(a) - lastSaid(b)));
    const isSaidAgain = ruling && lastSaid(item) > (indexes.at(-1) ?? 0);
    const sequel = sequelOf(item, (later) => lastSaid(later) > lastSaid(item));
    return {
      ruling,
      weight,
      isStanding,
      sequel: sequel ?? (isSaidAgain && isLoss(ruling.fate) ? 'repeated' : undefined),
      score: weight + gravityOf(ruling),
    };
  };

  const account: Account = {
    outline,
    compactionCount: indexes.length,
    boundary: (number) => open(number).boundary,
    ruling(item, number) {
      const entry = open(number);
      return (entry.judge ??= judgeAt(entry.boundary))(item);
    },
    items: (kind) => (items[kind] ??= itemsOf(outline, scope, kind)),
    assess(item) {
      return assessments.getOrInsertComputed(item, () => assess(item));
    },
  };
  return account;
}

/** A changed statement misleads, where a missing one only fails to guide. */
function gravityOf(ruling: Ruling | undefined): number {
  if (!ruling || !isLoss(ruling.fate)) return 0;
  if (ruling.fate === 'changed') return 1.5;
  return 1 - ruling.coverage - (ruling.mayBeTranslated ? 0.15 : 0);
}
