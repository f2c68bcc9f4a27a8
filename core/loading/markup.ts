/** The parts of a file that harnesses act on: front matter, comments and imports. */
import type { SentLine } from '../harnesses/load-rules.ts';
import { readFrontMatter } from '../markdown/front-matter.ts';
import { isBlank, withoutEnd } from '../markdown/lines.ts';

export interface BodyLine extends SentLine {
  isCode: boolean;
}

export interface Mention {
  /** The line, from 0. */
  index: number;
  /** From the `@` to the next space. */
  written: string;
  target: string;
  /** Something other than a space stands before it, so it is no import. */
  isJoined: boolean;
}

const FENCE = /^\s*(?:(?:[-*+]|\d+[.)])\s+|>\s*)?(`{3,}(?!.*`)|~{3,})/;
const LIST_ITEM = /^ {0,3}([-*+]|\d+[.)])\s/;
const LONGEST_FRONT_MATTER = 500;

export function frontMatterOf(lines: string[]): {
  end: number;
  valueOf: (key: string) => string;
} {
  const start = lines[0]?.startsWith('---') ? lines.slice(0, LONGEST_FRONT_MATTER) : [];
  const { end, values, isClosed } = readFrontMatter(start.map(withoutEnd));
  return {
    end: isClosed ? end : 0,
    valueOf: (key) => (isClosed ? (values.get(key)?.value ?? '') : ''),
  };
}

/** A list of globs in any of the ways that people write one, valid YAML or not. */
export function globsIn(value: string): string[] {
  const items = value.replace(/^\[(.*)\]$/, '$1').replace(/(^|\s)- /g, ',');
  return (items.match(/(?:\{[^{}]*\}|[^,])+/g) ?? [])
    .map((glob) => glob.trim().replace(/^["']|["']$/g, ''))
    .filter((glob) => glob !== '' && glob !== 'null');
}

export function afterFrontMatter(lines: string[]): SentLine[] {
  return lines.map((text, index) => ({ index, text })).slice(frontMatterOf(lines).end);
}

/** The lines less front matter, and less comments that are blocks of their own. */
export function bodyOf(lines: string[]): BodyLine[] {
  const body: BodyLine[] = [];
  const lastClose = lines.findLastIndex((line) => line.includes('-->'));
  let fence = '';
  let isInList = false;
  for (let index = frontMatterOf(lines).end; index < lines.length; index += 1) {
    const text = lines[index] ?? '';
    const marker = FENCE.exec(text)?.[1];
    if (fence !== '' || marker !== undefined) {
      if (fence === '') fence = marker ?? '';
      else if (marker?.startsWith(fence) && text.trimEnd().endsWith(marker)) fence = '';
      body.push({ index, text, isCode: true });
      continue;
    }
    if (LIST_ITEM.test(text)) isInList = true;
    else if (/^\S/.test(text)) isInList = false;

    if (!isInList && /^ {0,3}<!--/.test(text) && index <= lastClose) {
      while (!lines[index]?.includes('-->')) index += 1;
      const last = lines[index] ?? '';
      const rest = last.slice(last.indexOf('-->') + 3).replace(/<!--.*?-->/g, '');
      if (!isBlank(rest)) body.push({ index, text: rest, isCode: false });
      else while (isBlank(lines[index + 1])) index += 1;
      continue;
    }
    const above = body.at(-1);
    const mayBeCode = !isInList && (!above || above.isCode || isBlank(above.text));
    body.push({ index, text, isCode: mayBeCode && /^( {4}|\t)/.test(text) });
  }
  return body;
}

/** Every `@` outside code and comments, whether or not it names a file. */
export function mentionsIn(body: BodyLine[]): Mention[] {
  return body.flatMap(({ index, text, isCode }) => {
    if (isCode || !text.includes('@')) return [];
    // Emphasis and a link's label start a new run of text, as a space does.
    const prose = text
      .replace(/(`+)[^`]+\1|<!--.*?-->/g, ' ')
      .replace(/(\*{1,3})([^*\s][^*]{0,500})\1/g, ' $2 ')
      .replace(/(?<!\S)(_{1,2})(@\S{1,500})\1(?!\w)/g, ' $2 ')
      .replace(/\[(@[^\]]{1,500})\]\([^)]{0,500}\)/g, ' $1 ')
      .replace(/^\s*>+/, ' ');
    return Array.from(prose.matchAll(/@((?:\\ |[^\s\\])+)/g), (match) => ({
      index,
      written: match[0],
      target: (match[1] ?? '').replace(/#.*|[.,;:!?)\]}]{1,9}$/, '').replaceAll('\\ ', ' '),
      isJoined: /\S/.test(prose.charAt(match.index - 1)),
    }));
  });
}
