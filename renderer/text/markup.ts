/** The little Markdown that is styled. Whatever else memory text holds is shown as it was written. */

import { excerpt, spelt } from '../../shared/text.ts';

interface Span {
  style: 'plain' | 'code' | 'bold';
  text: string;
}

interface Block {
  isCode: boolean;
  text: string;
}

// Bold needs a boundary before it, or the glob src/**/*.ts and the next one would pair up.
const INLINE = /(?<!`)`([^`\n]+)`(?!`)|(?<![\w/*])\*\*([^\s*/][^*\n]*)\*\*/g;
/** Only to a Markdown file, as in an index. Any other address is something a reviewer must see. */
const LINK = /(?<![\w!\]`])\[([^\]\n]{1,200})\]\([\w./-]{1,200}\.md\)/g;
const FENCE = /^[ \t]*```.*\n([\s\S]*?)\n[ \t]*```[ \t]*$/m;

/** Controls, zero-width spaces, direction overrides and tag characters. Joiners stay: Hindi needs them. */
const INVISIBLE = /(?![\t\n\r])[\p{Cc}\u200B\u202A-\u202E\u2060\u2066-\u2069\u{E0000}-\u{E007F}]/gu;

export function spansOf(text: string): Span[] {
  return text
    .split(INLINE)
    .map((part, index): Span => {
      const style = index % 3 === 0 ? 'plain' : index % 3 === 1 ? 'code' : 'bold';
      return { style, text: part };
    })
    .filter((span) => span.text);
}

export function blocksOf(text: string): Block[] {
  return text
    .split(FENCE)
    .map((part, index) => ({ isCode: index % 2 === 1, text: part.replace(/^\n+/, '').trimEnd() }))
    .filter((block) => block.text);
}

/** Code blocks become inline code, a link leaves its label, and a span that the cut leaves open is closed. */
export function oneLine(text: string, length: number): string {
  const parts = blocksOf(text).map((block) =>
    block.isCode ? `\`${block.text.replaceAll('`', "'")}\`` : block.text.replace(LINK, '$1'),
  );
  const line = excerpt(parts.join(' '), length);
  const isCutOpen = line.endsWith('…') && line.split('`').length % 2 === 0;
  return isCutOpen ? `${line}\`` : line;
}

/** Spells out characters that an agent reads and a person cannot see, so nobody approves them blind. */
export function revealed(text: string): string {
  return text.replace(INVISIBLE, spelt);
}
