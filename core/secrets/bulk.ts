/** Redacts many texts at once. Detection is slow, so it sees only the lines that could hold a secret. */

const LABEL =
  /pass|pwd|secret|token|key|bearer|authorization|密码|密钥|口令|パスワード|पासवर्ड|curl|mysql| login |redis-cli|cookie|credential|:\/\/[^\s/@]*@|xox[a-z]-|glpat-/gi;
/** Written out, V8 skips ahead through the text, which it does not do for `{20}`. */
const LONG_TOKEN = new RegExp(`${String.raw`[\w.-]`.repeat(20)}+`, 'g');
const ASKS_FOR_SECRET = /pass(?:word|phrase)|secret|token|api.?key|密码|密钥/i;
const ENDS_IN_LABEL = /(?:[:：]|pass|password|secret|token|key|密码|密钥)s?[\s"',*]{0,4}$/i;
/** What follows a line that ends in its label: the value, perhaps after a blank line and a fence. */
const NEXT_LINES = /\s{0,40}(?:```\w{0,12}\s{1,40})?[^\n]{0,420}(?=\n|$)/y;
const TABLE_ROWS = /(?:\n[^\n|]*\|[^\n]*)+/y;
/** Bounds the pattern that hides them, in a transcript that lists very many. */
const REMEMBERED = 500;

/**
 * Gives the function that hides every secret in the texts, or nothing if they hold none. `known`
 * collects them, because a password that was labelled once often comes again without its label.
 */
export async function hideInBulk(
  texts: string[],
  known: Set<string>,
): Promise<((text: string) => string) | undefined> {
  const suspects = texts.flatMap(suspectLines);
  if (suspects.length + known.size === 0) return undefined;
  const { redactorFor, secretsIn } = await import('./redact.ts');
  const found = await secretsIn(suspects.join('\n\n'));
  const candidates = [...new Set([...known, ...found])];
  for (const secret of found) if (known.size < REMEMBERED) known.add(secret);
  return candidates.length > 0 ? (text) => redactorFor(text, candidates).hide(text) : undefined;
}

/** A password is often typed alone. `asked` is what it answers, where that is known. */
export function labelledIfAlone(message: string, asked?: string): string {
  const word = message.trim();
  if (!/^\S{8,200}$/.test(word)) return message;
  return looksRandom(word) || ASKS_FOR_SECRET.test(asked?.slice(-300) ?? '')
    ? `password: ${word}`
    : message;
}

/** A memory's name is the label of its text, and of each word in it that could be no other thing. */
export function labelledByName(name: string, text: string): string {
  const words = text.slice(0, 400).split(/\s+/).filter(looksRandom);
  return [text, ...words].map((value) => `${name}:\n${value}`).join('\n');
}

function looksRandom(word: string): boolean {
  const turns = word.match(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])/g)?.length ?? 0;
  return /[a-z]/.test(word) && /[A-Z]/.test(word) && turns > word.length / 3;
}

export function mayHoldSecrets(text: string): boolean {
  return suspectLines(text).length > 0;
}

function suspectLines(text: string): string[] {
  const ends = new Map<number, number>();
  for (const pattern of [LABEL, LONG_TOKEN]) {
    pattern.lastIndex = 0;
    for (let hit = pattern.exec(text); hit; hit = pattern.exec(text)) {
      if (pattern === LONG_TOKEN && !/\d|[A-Za-z]{20}/.test(hit[0])) continue;
      const start = text.lastIndexOf('\n', hit.index) + 1;
      pattern.lastIndex = endOfLine(text, start);
      ends.set(start, withValueBelow(text, pattern.lastIndex));
    }
  }
  return [...ends].sort(([a], [b]) => a - b).map((span) => text.slice(...span));
}

/** A table's heading is the label of the cells below it, so its rows count as one line. */
function endOfLine(text: string, start: number): number {
  const end = text.indexOf('\n', start);
  if (end < 0) return text.length;
  TABLE_ROWS.lastIndex = end;
  return text.slice(start, end).includes('|') && TABLE_ROWS.test(text) ? TABLE_ROWS.lastIndex : end;
}

function withValueBelow(text: string, end: number): number {
  NEXT_LINES.lastIndex = end;
  const hasOne =
    ENDS_IN_LABEL.test(text.slice(Math.max(0, end - 16), end)) && NEXT_LINES.test(text);
  return hasOne ? NEXT_LINES.lastIndex : end;
}
