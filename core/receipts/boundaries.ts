/** What the model received after each compaction. */
import { messageIdOf, type Compaction } from '../sessions/records.ts';
import type { Line, Outline } from '../sessions/outline.ts';
import { fileNameOf } from '../text/paths.ts';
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
  cleared: string[];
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

  const carried = carriedAt(lines.slice(0, index), line).difference(abandoned);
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
    cleared: line.dropped
      ? lines
          .slice(0, index + 1)
          .flatMap((each) => (each.kind === 'compaction' && each.cleared) || [])
      : [],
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
  const earlier = lines.findLastIndex(
    (line, at) => at < index && line.kind === 'compaction' && line.summary !== 'none',
  );
  return earlier >= 0 && summaryStateAt(lines, earlier) === 'encrypted' ? 'encrypted' : summary;
}

/** What stands between a compaction and the model's next answer. */
function linesAfter(lines: Line[], index: number): Line[] {
  let end = index + 1;
  while (end < lines.length && !['reply', 'call', 'compaction'].includes(lines[end]?.kind ?? ''))
    end += 1;
  return lines.slice(index + 1, end);
}

/** The proxy's compactions name what went, so the rest is what the last of any other kind left, and all since. */
function carriedDespite(earlier: Line[], line: Compaction): Set<Line> {
  const start = earlier.findLastIndex((each) => each.kind === 'compaction' && !each.dropped);
  const [base, since] = [earlier[start], earlier.slice(start + 1)];
  const dropped = new Set(
    [...since, line].flatMap((each) => (each.kind === 'compaction' && each.dropped) || []),
  );
  const left = base?.kind === 'compaction' ? carriedAt(earlier.slice(0, start), base) : [];
  return new Set(
    [...left, ...since].filter(({ id, kind }) => kind !== 'compaction' && !dropped.has(id)),
  );
}

function carriedAt(earlier: Line[], line: Compaction): Set<Line> {
  if (line.dropped) return carriedDespite(earlier, line);
  const { carried, carriedFrom, keepsPrompts } = line;
  const ids = new Set(carried);
  const from =
    carriedFrom === undefined ? -1 : earlier.findIndex((line) => messageIdOf(line) === carriedFrom);
  return new Set(
    earlier.filter(
      (line, index) =>
        ids.has(messageIdOf(line)) ||
        // A tail that reaches back over an earlier compaction does not bring its summary along.
        (from >= 0 && index >= from && line.kind !== 'summary' && line.kind !== 'compaction') ||
        (keepsPrompts && line.kind === 'prompt' && line.form !== 'answer'),
    ),
  );
}
