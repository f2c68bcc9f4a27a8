/** Gathers what a checkout's files and the store say. */
import type { Fields } from '../../shared/model.ts';
import { orNothing } from '../disk.ts';
import { entriesOfFile, filesOfCheckout } from '../files/records.ts';
import { readTextFile } from '../files/text-file.ts';
import type { Store } from '../ledger/store.ts';
import { LIMITS } from '../limits.ts';
import { splitLines } from '../markdown/lines.ts';
import type { Checkout } from '../projects/checkouts.ts';
import { BY_SORT } from '../state/counts.ts';
import { IS_IN_USE, readStateAt } from '../state/read.ts';
import { lastChange, presentPlacements } from '../state/state.ts';
import type { Claim, ExaminedFile } from './detection.ts';

export const STORED_CHECKED = 2000;

export function examinedFiles(store: Store, { id }: Checkout): ExaminedFile[] {
  return filesOfCheckout(store, id).map((record) => {
    const file = record.error === null ? orNothing(() => readTextFile(record.realPath)) : undefined;
    const lines = file?.hash === record.hash ? splitLines(file.text) : [];
    return { ...record, entries: entriesOfFile(store, record.id), lines };
  });
}

/** `reader` is where they would be given, for an unreviewed write that is served in one place only. */
export function claimsOf(
  store: Store,
  checkout: Checkout,
  files: ExaminedFile[],
  reader = checkout,
): { claims: Claim[]; isPartial: boolean } {
  const inFiles = files.flatMap((file) =>
    file.entries.map((entry): Claim => {
      const { memory, type, name, fields, context } = entry;
      return {
        memory,
        type,
        name,
        fields,
        context,
        text: valuesOf(fields),
        place: { file, entry },
      };
    }),
  );
  const rows = store.column<number>(
    `SELECT row FROM (
       SELECT row FROM ${BY_SORT} WHERE scope = ? AND ${IS_IN_USE} AND checkouts IS NULL
         AND (confined_to IS NULL OR confined_to IN (?, ?))
       ORDER BY updated_at DESC LIMIT ${STORED_CHECKED + 1}
     ) ORDER BY row DESC`,
    checkout.project,
    reader.id,
    reader.project,
  );
  const placed = new Set(inFiles.map(({ memory }) => memory));
  const stored = rows
    .slice(0, STORED_CHECKED)
    .reverse()
    .map((row) => readStateAt(store, row))
    .filter(
      (state) => state.isStored && !placed.has(state.id) && presentPlacements(state).length === 0,
    )
    .map((state): Claim => {
      const { id: memory, type, name, fields } = state;
      const changedAt = lastChange(state).time;
      return { memory, type, name, fields, context: [], text: valuesOf(fields), changedAt };
    });
  return { claims: [...inFiles, ...stored], isPartial: rows.length > STORED_CHECKED };
}

function valuesOf({ text = '', ...others }: Fields): string {
  return [text, ...Object.values(others)].join('\n');
}

/** The claim's fields with the change made to each, as far as it changes them. */
export function changedFields({ fields }: Claim, change: (value: string) => string): Fields {
  const changed = Object.entries(fields).map(([name, value]) => [name, change(value)] as const);
  return Object.fromEntries(changed.filter(([name, value]) => value !== fields[name]));
}

/** A decision that was replaced, or a task that is over, is a record of the past. */
export function isRetired({ fields, context }: Claim): boolean {
  const status = Object.entries(fields).find(([name]) => /^(?:status|状态)$/i.test(name))?.[1];
  return RETIRED.test(status ?? '') || context.some((heading) => HISTORY.test(heading));
}

const RETIRED =
  /supersed|deprecat|obsolete|reject|revert|replaced|done|cancel|废弃|作废|取代|替代|完成/i;
const HISTORY =
  /\b(?:change ?log|history|archived?|superseded|deprecated|release notes|completed)\b|历史|变更记录|更新日志|已废弃|已完成/i;

/** The cut falls between words, since half a path would seem to be missing. */
export function checkedPartOf({ text }: Claim): string {
  const { checkedLength } = LIMITS;
  return text.length <= checkedLength
    ? text
    : text.slice(0, text.lastIndexOf(' ', checkedLength) + 1);
}
