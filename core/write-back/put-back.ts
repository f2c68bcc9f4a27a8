/** Returns removed lines to a file that may have changed, as the entry that they were. */
import { MemoscopeError } from '../../shared/errors.ts';
import { excerpt } from '../../shared/text.ts';
import type { Lineage, Splice } from '../ledger/events.ts';
import { contextAt } from '../markdown/context.ts';
import { parseDocument, type FileKind } from '../markdown/entries.ts';
import { isBlank, lineEnd, splitLines, trimmed } from '../markdown/lines.ts';
import { areOpposed, isTableHeader, meanOtherwise, qualifierOf } from '../text/headings.ts';
import { replace, type Draft } from './draft.ts';
import { newSectionFor } from './new-section.ts';
import { anchorAt, findGap } from './splices.ts';

/** `context` is the headings that it stood under. Under others, a rule can mean its opposite. */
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
  const insert = (line: number, above = '', below = ''): void => {
    const shift = splitLines(above).length;
    const entry =
      kind.shape === 'entries'
        ? { start: body.start + shift, end: body.end + shift }
        : { start: 0, end: own.length };
    const text = below === '' ? gap.removed : ended(gap.removed, newline) + below;
    replace(draft, { start: line, end: line }, above + text, lineage, entry);
  };

  const line = findGap(lines, gap);
  const [[digestAbove, blanksAbove], [digestBelow, blanksBelow]] = [
    anchorAt(lines, line - 1, -1),
    anchorAt(lines, line, 1),
  ];
  // Two sections can each have a "Database".
  const isNamesake = (): boolean =>
    lines[line - 1 - blanksAbove]?.startsWith('#') === true &&
    !isSameSection(contextAt(lines, line, kind), context);
  // Its neighbours may have lost their heading. Finding that out takes a parse, so only where it can matter.
  const headed = context.filter((heading) => !isTableHeader(heading));
  const isAstray =
    kind.shape === 'entries' &&
    (isReanchored || qualifierOf(headed) !== undefined) &&
    (isReanchored ? differ : areOpposed)(contextAt(lines, line, kind), headed);
  const [isUnderItsNeighbour, isOverItsNeighbour] = [
    !isAstray && digestAbove === gap.above[0] && (kind.shape !== 'entries' || !isNamesake()),
    !isAstray && digestBelow === gap.below[0],
  ];
  const next = lines[line];
  const endsClear =
    next === undefined ||
    isBlank(next) ||
    isBlank(own.at(-1)) ||
    (/^[-*+|]/.test(next) && gap.removed.startsWith(next.charAt(0)));
  if (kind.shape !== 'entries' || (isUnderItsNeighbour && (isOverItsNeighbour || endsClear))) {
    // The blank lines around it may have gone with a neighbour that was revoked later.
    const topUp = (had: number, has: number): string => newline.repeat(Math.max(0, had - has));
    const below = isOverItsNeighbour ? topUp(gap.below[1], blanksBelow) : '';
    return insert(line, topUp(gap.above[1], blanksAbove), below);
  }

  const isBesideASibling =
    isUnderItsNeighbour ||
    (isOverItsNeighbour && digestBelow !== '' && !next?.startsWith('#') && !isBlank(next));
  for (const position of [line, ...placesUnder(lines, kind, context)]) {
    for (const [above, below] of [
      ['', ''],
      [newline, ''],
      ['', newline],
      [newline, newline],
    ] as const) {
      // Other readers of Markdown would take a sentence right below it for a part of it.
      if (
        below === '' &&
        !isBlank(own.at(-1)) &&
        /^\p{L}/u.test(lines[position] ?? '') &&
        /^[-*+] /.test(own[body.start] ?? '')
      )
        continue;
      const before = splitLines(ended(lines.slice(0, position).join(''), newline) + above);
      const trial = [
        ...before,
        ...splitLines(ended(gap.removed, newline) + below),
        ...lines.slice(position),
      ];
      const read = parseDocument(trial, kind).entries.find(
        ({ start }) => start === before.length + body.start,
      );
      const isAtHome =
        (position === line && isBesideASibling) || String(read?.context) === String(context);
      if (read?.end === before.length + body.end && isAtHome) return insert(position, above, below);
    }
  }
  const { line: end, above, context: wanted } = newSectionFor(lines, kind, context);
  const section = [...above.map((each) => each + newline), ...own.slice(body.start, body.end)].join(
    '',
  );
  const trial = splitLines(
    ended(lines.slice(0, end).join(''), newline) + ended(section, newline),
  ).concat(lines.slice(end));
  const entry = { start: above.length, end: above.length + body.end - body.start };
  const read = parseDocument(trial, kind).entries.find(({ start }) => start === end + entry.start);
  if (read?.end === end + entry.end && String(read.context) === String(wanted))
    return replace(draft, { start: end, end }, section, lineage, entry);
  throw new MemoscopeError(
    'conflict',
    `“${excerpt(gap.removed, 60)}” has no place left in ${kind.path} that keeps its meaning, so nothing was written.`,
  );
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
