/** A new entry at the end of a file, or of its rules where other sections follow them. */
import { MemoscopeError } from '../../shared/errors.ts';
import { isNegative, namesNoSubject, takesAnyRule } from '../../shared/headings.ts';
import type { Lineage } from '../ledger/events.ts';
import type { Block } from '../markdown/blocks.ts';
import { contextAt } from '../markdown/context.ts';
import { parseDocument, type Entry, type FileKind } from '../markdown/entries.ts';
import { isBlank, trimmed } from '../markdown/lines.ts';
import { replace, type Draft } from './draft.ts';

const HEADING = 'Notes';

/** With `heading`, it goes under that and no other. */
export function appendEntry(
  draft: Draft,
  kind: FileKind,
  lineage: Lineage,
  text: string,
  heading?: string,
): Entry {
  const { lines, newline } = draft;
  const { blocks } = parseDocument(lines, kind);
  const headings = blocks.filter(({ level }) => level !== undefined);
  const section = outermost(headings).findLast(({ title = '', level }) =>
    heading === undefined ? level !== 1 && takesAnyRule(title) : title === heading,
  );
  const next = section && headings.find(({ start }) => start > section.start);
  const sectionEnd = section
    ? trimmed(lines, { start: section.start, end: next?.start ?? lines.length }).end
    : lines.length;
  // At the end of another section, it would read as being about that section's subject.
  const isElsewhere =
    !section && (heading !== undefined || headings.some(({ level }) => level !== 1));
  const needsHeading =
    isElsewhere || isCaptured(contextAt(lines, sectionEnd, kind), headings, heading);
  const end = needsHeading ? lines.length : sectionEnd;
  const title = headings.findLast(({ level }) => level === 1)?.title ?? '';

  const above = blocks.findLast((block) => block.end <= end);
  const followsItem = above?.kind === 'item' && !needsHeading;
  const marker = (followsItem && /^[*+]/.exec(lines[above.start] ?? '')?.[0]) || '-';
  const lead = [
    ...(end === 0 || isBlank(lines[end - 1]) || followsItem ? [] : ['']),
    ...(needsHeading ? [`${isNegative(title) ? '#' : '##'} ${heading ?? HEADING}`, ''] : []),
  ];
  const own = text
    .split(/\r\n|\r|\n/)
    .map((line, index) => (index === 0 ? `${marker} ${line}` : line && `  ${line}`));
  const inserted = [...lead, ...own].map((line) => line + newline).join('');
  replace(draft, { start: end, end }, inserted, lineage, {
    start: lead.length,
    end: lead.length + own.length,
  });

  const start = end + lead.length;
  const entry = parseDocument(draft.lines, kind).entries.find((each) => each.start === start);
  if (entry?.end === start + own.length) return entry;
  throw new MemoscopeError(
    'refused',
    `The text would not stand as one entry in ${kind.path}. Reword it, or choose another file.`,
  );
}

/** All but those within a part that has a subject of its own, as "Testing" can be within "Legacy app". */
function outermost(headings: Block[]): Block[] {
  let subjectLevel = Infinity;
  return headings.filter(({ title = '', level = 1 }) => {
    if (level > subjectLevel) return false;
    subjectLevel = level === 1 || namesNoSubject(title) ? Infinity : level;
    return true;
  });
}

/** It would join a list that a line such as "Never do these:" introduces, or stand under a ban that is not its own. */
function isCaptured(context: string[], headings: Block[], wanted: string | undefined): boolean {
  const last = context.at(-1);
  const isIntroduced =
    last !== undefined && !headings.some(({ title }) => title?.startsWith(last.replace(/…$/, '')));
  return isIntroduced || context.some((heading) => heading !== wanted && isNegative(heading));
}
