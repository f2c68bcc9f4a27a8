/** Lines that are not Markdown: an item on each, and perhaps labels that say what their items are. */
import {
  isCondition,
  isNegative,
  isShortTitle,
  isTelling,
  unmarkedLabel,
} from '../../shared/headings.ts';
import { excerpt } from '../../shared/text.ts';
import { statedTime } from '../markdown/stamps.ts';
import { checkNoJson } from './not-a-list.ts';

const MARKER = /^\s*(?:[-*+–—]\s+|[•◦▪‣·●]\s*|\(?(?!(?:19|20)\d\d)\d{1,4}(?:[.)]\s+|[、）]\s*))/;
const DATE = String.raw`\d{4}[-/]\d\d[-/]\d\d(?:[T ]\d\d:\d\d(?::[\d.]{2,12})?(?:Z|[+-]\d\d:\d\d)?)?`;
/** `[2026-01-31]. `, `[unknown] - ` or `2026-01-31: `. A date that opens a sentence stays in it. */
const DATE_PREFIX = new RegExp(
  String.raw`^(?:\[(?:${DATE}|(?:date )?unknown|no date)\](?!\()(?:\s?[.:|–—-](?=\s))?|${DATE}(?:\s?[:|]|\s[–—-](?!\s\d))(?=\s))\s*`,
  'i',
);
export const FENCE = /^\s*(?:`{3,}[^`]*|~{3,}[^~]*)$/;
/** "# of children" is none. */
export const HEADING = /^ {0,3}#{1,6}\s(?!of )/;
const UNDERLINE = /^(?:-{3,}|={3,})\s*$/;
/** What a chat says before a list, and after it. */
const OPENING =
  /^(?:sure|of course|okay|here|below)\b|\b(?:memories|remember|saved|stored|know about)\b|记忆|记得|记住/i;
const CLOSING =
  /^(?:let me know|would you like|do you want|want me|if you(?:'d|’d| would| want))\b|^(?:如果你|需要我)/i;
const HAS_WORDS = /[^\s|`~*_=•-]/;
const LONGEST_LABEL = 120;

export interface Item {
  text: string;
  time?: number;
  /** What it stood under, where that changes its meaning. */
  label?: string;
  /** Another title that it stood under, which may say whom or what it is about. */
  topic?: string;
}

/** Depths below that of any bullet. */
const [HEADING_DEPTH, PLAIN_DEPTH] = [-2, -1];

interface Line extends Item {
  depth: number;
  isAfterBlank: boolean;
  /** How many fences stand above it. */
  fences: number;
}

/** The reach of a label that changes what its items mean. */
interface Section {
  words: string;
  depth: number;
  /** Its first item shows what the others look like. */
  first: Line;
}

export function plainItems(source: string[], notes: string[]): Item[] {
  const lines = linesOf(source);
  const [last, above] = [lines.at(-1), source.filter(isWorded).at(-2) ?? ''];
  if (
    lines.length > 2 &&
    last?.depth === PLAIN_DEPTH &&
    CLOSING.test(last.text) &&
    hasPrefix(above)
  ) {
    notes.push('The last line was left out, since it only closes the list.');
    lines.pop();
  }

  const items: Item[] = [];
  let open: Section[] = [];
  let topic: Section | undefined;
  for (const [index, line] of lines.entries()) {
    const first = lines[index + 1];
    const words = first && labelIn(line, first);
    open = open.filter((section) => covers(section, line, words !== undefined));
    if (topic && !covers(topic, line, words !== undefined)) topic = undefined;
    const label =
      open
        .slice(-2)
        .map((section) => section.words)
        .join(' / ') || undefined;
    const item = { text: line.text, time: line.time, label, topic: topic?.words };
    if (!first || words === undefined) {
      if (line.depth > HEADING_DEPTH) items.push(item);
    } else if (index === 0 && onlyIntroduces(words)) {
      notes.push('The first line was left out, since it only introduces the list.');
    } else if (isTelling(`${words}:`)) {
      open.push({ words: excerpt(words, LONGEST_LABEL), depth: line.depth, first });
      // A whole sentence may be a rule of its own, with unrelated items below it.
      if (line.depth === PLAIN_DEPTH && line.text.endsWith('.')) items.push(item);
    } else if (index > 0 && line.depth > HEADING_DEPTH && !isShortTitle(words)) {
      items.push(item);
    } else if (isShortTitle(words)) {
      topic = { words, depth: line.depth, first };
    }
  }
  return items;
}

function onlyIntroduces(words: string): boolean {
  return OPENING.test(words) && !isNegative(`${words}:`) && !isCondition(words);
}

/** A title over a rule. A rule can also just part two items, so it takes bullets or a title's words. */
function isUnderlined(source: string[], index: number): boolean {
  const [title = '', rule = '', next, afterBlank = ''] = source.slice(index, index + 4);
  const standsAlone = (source[index - 1] ?? '').trim() === '' && !hasPrefix(title);
  const isTitle =
    MARKER.test(next || afterBlank) || (rule.startsWith('=') && unmarkedBan(title) !== undefined);
  return standsAlone && UNDERLINE.test(rule) && isShortTitle(title) && isTitle;
}

function linesOf(source: string[]): Line[] {
  const lines: Line[] = [];
  let bulleted: Line | undefined;
  let fences = 0;
  for (const [index, line] of source.entries()) {
    const item = itemOf(line);
    checkNoJson(item.text, index);
    const isAfterBlank = source[index - 1]?.trim() === '';
    if (FENCE.test(line)) fences += 1;
    if (FENCE.test(line) || !HAS_WORDS.test(item.text)) {
      bulleted = undefined;
    } else if (bulleted && /^\s/.test(line) && !hasPrefix(line)) {
      bulleted.text += `\n${item.text}`;
    } else if (HEADING.test(line) || isUnderlined(source, index)) {
      lines.push({
        text: line.replace(HEADING, '').trim(),
        depth: HEADING_DEPTH,
        isAfterBlank,
        fences,
      });
      bulleted = undefined;
    } else {
      const depth = MARKER.test(line) ? line.search(/\S/) : PLAIN_DEPTH;
      lines.push({ ...item, depth, isAfterBlank, fences });
      bulleted = depth === PLAIN_DEPTH ? undefined : lines.at(-1);
    }
  }
  return lines;
}

function labelIn({ text, depth }: Line, next: Line): string | undefined {
  const isBold =
    depth === PLAIN_DEPTH && /^\*\*[^*]+\*\*$/.test(text) && isShortTitle(text.slice(2, -2));
  if (depth === HEADING_DEPTH || isBold || /[:：][*_]*$/.test(text))
    return text.replaceAll('**', '').replace(/[:：]_*$/, '');
  return depth === PLAIN_DEPTH && next.depth > depth ? unmarkedBan(text) : undefined;
}

/** In a list, a short line such as "Vegetarian only" is more often an item than a caption. */
function unmarkedBan(text: string): string | undefined {
  const label = unmarkedLabel(text);
  return label !== undefined && isNegative(label) ? label.slice(0, -1) : undefined;
}

function covers({ depth, first }: Section, line: Line, isLabel: boolean): boolean {
  if (isLabel && line.depth <= depth) return false;
  if (line === first || depth === HEADING_DEPTH) return true;
  if (first.fences % 2 === 1 && line.fences > first.fences) return false;
  // Without bullets, only a blank line shows where a section ends.
  const isParted = line.depth === PLAIN_DEPTH && line.isAfterBlank && !first.isAfterBlank;
  return line.depth >= Math.min(first.depth, depth + 1) && !isParted;
}

export function isWorded(line: string): boolean {
  return HAS_WORDS.test(line) && !FENCE.test(line);
}

export function hasPrefix(line: string): boolean {
  return MARKER.test(line) || DATE_PREFIX.test(line.trim());
}

export function itemOf(line: string): Item {
  const dated = line.replace(MARKER, '').trim();
  const prefix = DATE_PREFIX.exec(dated)?.[0] ?? '';
  return { text: dated.slice(prefix.length), time: statedTime(prefix) };
}
