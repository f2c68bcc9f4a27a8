/** Text helpers for display. */

/** `toLocaleString` would load the locale data, which takes a short command a tenth of its time. */
export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${withCommas(count)} ${count === 1 ? one : many}`;
}

/** The text on one line, cut to a length. */
export function excerpt(text: string, length: number): string {
  const line = text
    .slice(0, length * 4)
    .replace(/\s+/g, ' ')
    .trim();
  return line.length > length ? `${line.slice(0, length - 1).toWellFormed()}…` : line;
}

/** "A", "A and B", "A, B and C" */
export function listOf(names: string[]): string {
  if (names.length < 2) return names.join('');
  return `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;
}

export function sizeOf(bytes: number): string {
  const power = Math.min(3, Math.max(1, Math.floor(Math.log10(bytes || 1) / 3)));
  const size = bytes / 1000 ** power;
  return `${size < 10 && power > 1 ? size.toFixed(1) : Math.ceil(size)} ${'kMG'.charAt(power - 1)}B`;
}

/** A character as a person can see it: `‹U+001B›`. */
export function spelt(character: string): string {
  return `‹U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}›`;
}
