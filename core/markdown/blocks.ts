/** Divides a Markdown file into its top-level blocks, as ranges of lines. */
import MarkdownIt, { type Token } from 'markdown-it';
import { isBlank, trimmed, type Range } from './lines.ts';
import { STAMP } from './stamps.ts';

export interface Block extends Range {
  kind: 'heading' | 'paragraph' | 'item' | 'quote' | 'code' | 'header' | 'row' | 'stamped' | 'rule';
  /** For a heading. */
  level?: number;
  title?: string;
}

const KINDS: Record<string, Block['kind']> = {
  paragraph_open: 'paragraph',
  blockquote_open: 'quote',
  fence: 'code',
  code_block: 'code',
  hr: 'rule',
};

/** Each one costs another pass over the rest of the file. */
const UNCLOSED_FENCES_REPAIRED = 20;

// Only blocks matter here, and HTML is off because a tag would swallow the list that it wraps.
const parser = new MarkdownIt({ html: false });
parser.core.ruler.enableOnly(['normalize', 'block']);
// What is inside an entry is not looked at, and its tokens would take 400 times the file's size.
parser.block.State = class extends parser.block.State {
  override push(type: string, tag: string, nesting: -1 | 0 | 1): Token {
    const token = super.push(type, tag, nesting);
    if (nesting < 0 || token.level > (type === 'tr_open' ? 2 : 1)) this.tokens.pop();
    return token;
  }
};

export function readBlocks(
  source: string[],
  firstLine: number,
): { blocks: Block[]; warnings: string[] } {
  const lines = withoutMarkup(source);
  const warnings: string[] = [];
  let blocks: Block[] = [];
  for (let from = firstLine; from < lines.length;) {
    blocks = blocks.concat(parseFrom(lines, from));
    const last = blocks.at(-1);
    if (!last || last.start < from || !isUnclosedFence(lines, last)) break;
    warnings.push(`The code fence on line ${last.start + 1} is never closed.`);
    if (warnings.length > UNCLOSED_FENCES_REPAIRED) break;
    from = proseAfter(lines, last.start);
    last.end = trimmed(lines, { start: last.start, end: from }).end;
  }
  return { blocks: blocks.flatMap((block) => splitAppended(lines, block)), warnings };
}

/** Joining files leaves byte order marks in them, and pasting leaves no-break spaces after markers. */
function withPlainStart(line: string): string {
  return line
    .replace(/^\ufeff/, '')
    .replace(/^\s*(?:[-*+]|\d{1,9}[.)]|#{1,6})\u00a0/, (start) => start.replaceAll('\u00a0', ' '));
}

/** Blanks out comments and tags that have their lines to themselves. They are no one's memory. */
function withoutMarkup(source: string[]): string[] {
  const lines = source.map(withPlainStart);
  const lastClose = lines.findLastIndex((line) => line.includes('-->'));
  for (let index = 0; index < lines.length; index += 1) {
    const line = lines[index] ?? '';
    if (/^<\/?[a-z][\w-]*(\s[^<>]*)?>\s*$/i.test(line)) lines[index] = '';
    if (!line.startsWith('<!--') || index > lastClose) continue;
    let close = index;
    while (!lines[close]?.includes('-->')) close += 1;
    const last = lines[close]?.trimEnd() ?? '';
    if (last.indexOf('-->') === last.length - 3) lines.fill('', index, close + 1);
    index = close;
  }
  return lines;
}

function parseFrom(lines: string[], from: number): Block[] {
  const tokens = parser.parse(lines.slice(from).join('\n'), {});
  return tokens.flatMap((token, index): Block | Block[] => {
    if (!token.map) return [];
    const range = trimmed(lines, { start: token.map[0] + from, end: token.map[1] + from });
    if (token.type === 'list_item_open' && token.level === 1) return { kind: 'item', ...range };
    if (token.type === 'tr_open' && token.level === 2) {
      return { kind: tokens[index - 1]?.type === 'thead_open' ? 'header' : 'row', ...range };
    }
    if (token.level > 0) return [];
    if (token.type === 'heading_open') {
      const title = tokens[index + 1]?.content.trim() ?? '';
      // A sentence above a `---` separator is a heading only by the letter of the standard.
      const isSentence = token.markup === '-' && /[.!。！]$|\n|.{80}/.test(title);
      if (isSentence) return { kind: 'paragraph', start: range.start, end: range.end - 1 };
      return { kind: 'heading', ...range, level: Number(token.tag.slice(1)), title };
    }
    const kind = KINDS[token.type];
    return kind ? { kind, ...range } : [];
  });
}

function isUnclosedFence(lines: string[], { kind, start, end }: Block): boolean {
  const fence = /^ {0,3}(`{3,}|~{3,})/.exec(lines[start] ?? '')?.[1];
  if (kind !== 'code' || fence === undefined) return false;
  return end === start + 1 || !new RegExp(`^\\s*${fence}+\\s*$`).test(lines[end - 1] ?? '');
}

/** By the standard an unclosed fence runs to the end, which would hide every later entry. */
function proseAfter(lines: string[], fence: number): number {
  const found = lines.findIndex((line, index) => {
    const isHeading = /^#{1,6} /.test(line) && (line.startsWith('##') || isBlank(lines[index - 1]));
    return index > fence && (isHeading || /^([-*+]|\d+\.) /.test(line) || STAMP.test(line));
  });
  return found < 0 ? lines.length : found;
}

/** Markdown joins a line that a script appends to the block above it. People do not. */
function splitAppended(lines: string[], block: Block): Block[] {
  if (!['paragraph', 'item', 'quote'].includes(block.kind)) return [block];
  const parts: Block[] = [];
  for (let index = block.start; index < block.end; index += 1) {
    const line = lines[index] ?? '';
    const current = parts.at(-1);
    const isStamped = STAMP.test(line) && (!current || /^\S/.test(line));
    if (current && !isStamped && !startsAnew(lines, index, current)) current.end = index + 1;
    else {
      const kind = current ? 'paragraph' : block.kind;
      parts.push({ kind: isStamped ? 'stamped' : kind, start: index, end: index + 1 });
    }
  }
  return parts.map((part) => ({ ...part, ...trimmed(lines, part) }));
}

function startsAnew(lines: string[], index: number, above: Block): boolean {
  const line = lines[index] ?? '';
  if (above.kind === 'paragraph' || !/^[^\s>]/.test(line)) return false;
  const previous = lines[index - 1]?.trimEnd() ?? '';
  const isMidSentence = /^[a-z]/.test(line) && !/[.!?。！？]$/.test(previous);
  return !isMidSentence && !/[,:(，：、]$/.test(previous);
}
