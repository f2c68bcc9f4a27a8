import { withCommas } from '../../shared/text.ts';

// oxlint-disable-next-line no-control-regex -- other escapes stay, so that a person can see them
const COLOUR = /\u001b\[[\d;]*[mK]/g;
const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,10}-----[^]{0,20000}?(?:-----END [A-Z ]{0,40}-----|$)/g;

/** Keeps the start and the end. A cut never leaves part of a secret that could not be recognised. */
export function clip(whole: string, limit: number): string {
  // A colour code would part a secret from its label.
  const plain = whole.replace(COLOUR, '');
  const text = plain.includes('PRIVATE KEY') ? plain.replace(PRIVATE_KEY, '[redacted]') : plain;
  if (text.length <= limit) return text;
  const [start, end] = [text.slice(0, limit * 0.6), text.slice(-limit * 0.4)];
  const head = start.slice(0, Math.max(0, breakIn(start, 'last')));
  const tail = end.slice(breakIn(end, 'first') + 1 || end.length);
  const left = withCommas(text.length - head.length - tail.length);
  return `${head}\n[${left} characters left out]\n${tail}`.toWellFormed();
}

/** A line end near the cut, else the nearest character that no secret has. */
function breakIn(text: string, side: 'first' | 'last'): number {
  const line = side === 'first' ? text.indexOf('\n') : text.lastIndexOf('\n');
  const isNear = side === 'first' ? line < text.length / 2 : line > text.length / 2;
  if (line >= 0 && isNear) return line;
  if (side === 'first') return text.search(/[^!-~]/);
  let index = text.length - 1;
  while (index >= 0 && text.charAt(index) > ' ' && text.charAt(index) <= '~') index -= 1;
  return index;
}
