/** Returns removed lines to a file that may have changed, as the entry that they were. */
import { MemoscopeError } from '../../shared/errors.ts';
import {
  areOpposed,
  isTableHeader,
  isNegative,
  meanOtherwise,
  qualifierOf,
} from '../../shared/headings.ts';
import { excerpt } from '../../shared/text.ts';
import type { Anchor, Lineage, Splice } from '../ledger/events.ts';
import { contextAt } from '../markdown/context.ts';
import { parseDocument, type FileKind } from '../markdown/entries.ts';
import { isBlank, lineEnd, splitLines, trimmed, type Range } from '../markdown/lines.ts';
import { replace, type Draft } from './draft.ts';
import { newSectionFor } from './new-section.ts';
import { anchorAt, findGap } from './splices.ts';

/** Removed lines on their way back. */
interface Lost {
  lines: string[];
  newline: string;
  kind: FileKind;
  gap: Splice;
  /** The headings that they stood under. Under others, a rule can mean its opposite. */
  context: string[];
  own: string[];
  /** Of `own`, without blank lines. */
  body: Range;
}

interface Insertion {
  line: number;
  text: string;
  /** Counted from `line`. */
  entry: Range;
}

/** The line where the gap was, and which of its neighbours are still there. */
interface OldPlace {
  line: number;
  isUnderItsNeighbour: boolean;
  isOverItsNeighbour: boolean;
}

export function putBack(
  draft: Draft,
  kind: FileKind,
  lineage: Lineage,
  gap: Splice,
  context: string[],
  isReanchored = false,
): void {
  const { lines, newline } = draft;
  const own = splitLines(gap.removed);
  const body = trimmed(own, { start: 0, end: own.length });
  const lost: Lost = { lines, newline, kind, gap, context, own, body };
  const place = oldPlace(lost, isReanchored);
  const insertion = asItWas(lost, place) ?? inItsSection(lost, place) ?? inANewSection(lost);
  if (!insertion)
    throw new MemoscopeError(
      'conflict',
      `“${excerpt(gap.removed, 60)}” has no place left in ${kind.path} that keeps its meaning, so nothing was written.`,
    );
  const { line, text, entry } = insertion;
  replace(draft, { start: line, end: line }, text, lineage, entry);
}

function oldPlace({ lines, kind, gap, context }: Lost, isReanchored: boolean): OldPlace {
  const line = findGap(lines, gap);
  const [digestAbove, blanksAbove] = anchorAt(lines, line - 1, -1);
  const [digestBelow] = anchorAt(lines, line, 1);
  // Two sections can each have a "Database".
  const isNamesake = (): boolean =>
    kind.shape === 'entries' &&
    lines[line - 1 - blanksAbove]?.startsWith('#') === true &&
    !isSameSection(contextAt(lines, line, kind), context);
  // Its neighbours may have lost their heading. Finding that out takes a parse, so only where it can matter.
  const headed = context.filter((heading) => !isTableHeader(heading));
  const isAstray =
    kind.shape === 'entries' &&
    (isReanchored || qualifierOf(headed) !== undefined || hasNewBan(lines, line, context)) &&
    (isReanchored ? differ : areOpposed)(contextAt(lines, line, kind), headed);
  return {
    line,
    isUnderItsNeighbour: !isAstray && digestAbove === gap.above[0] && !isNamesake(),
    isOverItsNeighbour: !isAstray && digestBelow === gap.below[0],
  };
}

/** Whether a heading above the line, or the line above its list, may have become a ban since. It is rough, and spares a parse. */
function hasNewBan(lines: string[], line: number, context: string[]): boolean {
  const above = lines.slice(0, line);
  const leadIn = above.findLast((each) => /^[^\s\d*+|-]|^\*\*/.test(each)) ?? '';
  const labels = /[:：*]\s*$/.test(leadIn) ? [leadIn] : [];
  let level = Infinity;
  for (const each of above.reverse()) {
    const depth = each.startsWith('#') ? each.search(/[^#]/) : Infinity;
    if (depth < level) labels.push(each);
    level = Math.min(level, depth);
  }
  return labels
    .map((each) => each.replace(/^#+|\*\*/g, '').trim())
    .some((label) => !context.includes(label) && isNegative(label));
}

function asItWas(lost: Lost, place: OldPlace): Insertion | undefined {
  const { lines, newline, kind, gap, own } = lost;
  const { line, isUnderItsNeighbour, isOverItsNeighbour } = place;
  const next = lines[line];
  const endsClear =
    next === undefined ||
    isBlank(next) ||
    isBlank(own.at(-1)) ||
    (/^[-*+|]/.test(next) && gap.removed.startsWith(next.charAt(0)));
  if (kind.shape === 'entries' && !(isUnderItsNeighbour && (isOverItsNeighbour || endsClear)))
    return undefined;
  // The blank lines around it may have gone with a neighbour that was revoked later.
  const topUp = ([, had]: Anchor, [, has]: Anchor): string =>
    newline.repeat(Math.max(0, had - has));
  const below = isOverItsNeighbour ? topUp(gap.below, anchorAt(lines, line, 1)) : '';
  return padded(lost, line, topUp(gap.above, anchorAt(lines, line - 1, -1)), below);
}

function inItsSection(lost: Lost, place: OldPlace): Insertion | undefined {
  const { lines, newline, kind, gap, context, own, body } = lost;
  const next = lines[place.line];
  const isBesideASibling =
    place.isUnderItsNeighbour ||
    (place.isOverItsNeighbour && gap.below[0] !== '' && !next?.startsWith('#') && !isBlank(next));
  const isOpenItem = /^[-*+] /.test(own[body.start] ?? '') && !isBlank(own.at(-1));
  for (const line of [place.line, ...placesUnder(lines, kind, context)]) {
    // Other readers of Markdown would take a sentence right below it for a part of it.
    const belows = isOpenItem && /^\p{L}/u.test(lines[line] ?? '') ? [newline] : ['', newline];
    for (const below of belows) {
      for (const above of ['', newline]) {
        const insertion = padded(lost, line, above, below);
        const read = contextAfter(lost, insertion);
        if (read && ((line === place.line && isBesideASibling) || String(read) === String(context)))
          return insertion;
      }
    }
  }
  return undefined;
}

function inANewSection(lost: Lost): Insertion | undefined {
  const { lines, newline, kind, own, body } = lost;
  const { line, above, context } = newSectionFor(lines, kind, lost.context);
  const text = [...above.map((each) => each + newline), ...own.slice(body.start, body.end)].join(
    '',
  );
  const entry = { start: above.length, end: above.length + body.end - body.start };
  const read = contextAfter(lost, { line, text, entry });
  return read && String(read) === String(context) ? { line, text, entry } : undefined;
}

function padded(lost: Lost, line: number, above: string, below: string): Insertion {
  const { newline, kind, gap, own, body } = lost;
  const shift = splitLines(above).length;
  return {
    line,
    text: above + (below === '' ? gap.removed : ended(gap.removed, newline) + below),
    entry:
      kind.shape === 'entries'
        ? { start: body.start + shift, end: body.end + shift }
        : { start: 0, end: own.length },
  };
}

/** The headings that it would be read under, if it would be read as one entry at all. */
function contextAfter(
  { lines, newline, kind }: Lost,
  { line, text, entry }: Insertion,
): string[] | undefined {
  const upToIt = ended(lines.slice(0, line).join(''), newline) + ended(text, newline);
  const { entries } = parseDocument([...splitLines(upToIt), ...lines.slice(line)], kind);
  return entries.find(({ start, end }) => start === line + entry.start && end === line + entry.end)
    ?.context;
}

function differ(now: string[], then: string[]): boolean {
  const isQualified = (context: string[]): boolean => qualifierOf(context) !== undefined;
  return meanOtherwise(now, then) || isQualified(now) !== isQualified(then);
}

/** The file's title may have been reworded. */
function isSameSection(now: string[], then: string[]): boolean {
  const [own, theirs] = [now, then.slice(0, Math.max(now.length, 1))];
  return !meanOtherwise(own, theirs) && String(own.slice(1)) === String(theirs.slice(1));
}

function ended(text: string, newline: string): string {
  return text === '' || lineEnd(text) !== '' ? text : text + newline;
}

/** After the last entry with this context, else after whatever could be its heading or header. */
function placesUnder(lines: string[], kind: FileKind, context: string[]): number[] {
  const { entries, blocks } = parseDocument(lines, kind);
  const sibling = entries.findLast((entry) => String(entry.context) === String(context));
  if (sibling) return [sibling.end];
  const letters = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');
  const label = letters(context.at(-1) ?? '');
  return blocks
    .filter(({ start, end }) => letters(lines.slice(start, end).join('')) === label)
    .map(({ kind: blockKind, end }) =>
      blockKind === 'header' || isBlank(lines[end]) ? end + 1 : end,
    );
}
