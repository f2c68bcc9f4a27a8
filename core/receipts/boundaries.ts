/** What the model received after each compaction. */
import type { Compaction } from '../sessions/records.ts';
import type { Line, Outline } from '../sessions/outline.ts';
import { fileNameOf } from '../text/paths.ts';
import { carriedAt } from './carried.ts';
import type { Document } from './reference.ts';

export interface Boundary {
  /** Counts the session's own compactions from 1. */
  number: number;
  index: number;
  line: Line & Compaction;
  summary: 'readable' | 'encrypted' | 'unavailable' | 'none';
  /** The earlier lines that the model is still sent. */
  carried: Set<Line>;
  /** The calls among them that have lost their output, now or before. */
  cleared: Set<Line>;
  /** The summary, an earlier one that was carried, and the messages that were. */
  received: Document[];
  /** What files and hooks gave it again before it next answered. */
  reloaded: Document[];
  /** The files that it was reminded of by path. */
  mentioned: string[];
  /** The model has answered since, so nothing more will be reloaded. */
  isSettled: boolean;
}

export const CARRIED = 'a message carried over';
const summarisers = new WeakMap<Line[], number[]>();

/** A fork starts with a copy of a compaction that belongs to the session it was made from. */
export function compactionIndexes({ lines, inherited }: Outline): number[] {
  const indexes: number[] = [];
  const first =
    inherited > 0 && lines[inherited]?.kind === 'compaction' ? inherited + 1 : inherited;
  for (let index = first; index < lines.length; index += 1)
    if (lines[index]?.kind === 'compaction') indexes.push(index);
  return indexes;
}

export function boundaryAt({ lines, abandoned }: Outline, index: number, number: number): Boundary {
  const line = lines[index] as Boundary['line'];
  const after = linesAfter(lines, index);

  const { lines: sent, cleared } = carriedAt(lines, index);
  const carried = sent.difference(abandoned);
  const loads = after.filter((each) => each.kind === 'load');
  const stillSent = [...carried].flatMap((each): Document | [] => {
    if (each.kind === 'summary') return { source: 'an earlier summary', text: each.text };
    return each.kind === 'reply' || each.kind === 'prompt'
      ? { source: CARRIED, text: each.text }
      : [];
  });
  return {
    number,
    index,
    line,
    summary: summaryStateAt(lines, index),
    carried,
    cleared: cleared.intersection(carried),
    received: [
      ...after.flatMap((each) =>
        each.kind === 'summary' ? { source: `summary ${number}`, text: each.text } : [],
      ),
      ...stillSent,
      ...(line.carriedTexts ?? []).map((text) => ({ source: CARRIED, text })),
    ],
    reloaded: [...after, ...carried]
      .filter((each) => each.kind === 'load')
      .filter((load) => !load.isMention)
      .map(({ path, text }) => ({
        source: path === undefined ? 'a hook' : fileNameOf(path),
        text,
      })),
    mentioned: loads.flatMap(({ path }) => path ?? []),
    isSettled: index + 1 + after.length < lines.length,
  };
}

export function summaryStateAt(lines: Line[], index: number): Boundary['summary'] {
  const hasSummary = linesAfter(lines, index).some(({ kind }) => kind === 'summary');
  const { summary = hasSummary ? 'readable' : 'unavailable', dropped } = lines[index] as Compaction;
  if (summary !== 'none' || !dropped) return summary;
  // An earlier summary is still being sent, and if that cannot be read, nothing is known to be missing.
  const earlier = summarisersIn(lines).findLast((at) => at < index);
  return earlier !== undefined && summaryStateAt(lines, earlier) === 'encrypted'
    ? 'encrypted'
    : summary;
}

/** The compactions that wrote a summary, which are few among a window's many. */
function summarisersIn(lines: Line[]): number[] {
  const indexes =
    summarisers.get(lines) ??
    lines
      .keys()
      .filter((index) => {
        const line = lines[index];
        return line?.kind === 'compaction' && line.summary !== 'none';
      })
      .toArray();
  summarisers.set(lines, indexes);
  return indexes;
}

/** What stands between a compaction and the model's next answer. */
function linesAfter(lines: Line[], index: number): Line[] {
  let end = index + 1;
  while (end < lines.length && !['reply', 'call', 'compaction'].includes(lines[end]?.kind ?? ''))
    end += 1;
  return lines.slice(index + 1, end);
}
