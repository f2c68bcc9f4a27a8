/** Redacts many texts at once. Detection is slow, so it sees only the lines that could hold a secret. */
import { redactorFor, secretsIn } from './redact.ts';

/** A label, an address with a password, or a long token. */
const SUSPECT =
  /pass|pwd|secret|token|key|bearer|authorization|密码|密钥|口令|パスワード|पासवर्ड|curl|mysql|:\/\/[^\s/@]*@|xox[a-z]-|glpat-|\b(?=[\w.-]{0,40}\d)[\w.-]{20}/gi;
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
  const found = await secretsIn(texts.flatMap(suspectLines).join('\n\n'));
  const candidates = [...new Set([...known, ...found])];
  for (const secret of found) if (known.size < REMEMBERED) known.add(secret);
  return candidates.length > 0 ? (text) => redactorFor(text, candidates).hide(text) : undefined;
}

function suspectLines(text: string): string[] {
  const lines: string[] = [];
  SUSPECT.lastIndex = 0;
  for (let hit = SUSPECT.exec(text); hit; hit = SUSPECT.exec(text)) {
    const start = text.lastIndexOf('\n', hit.index) + 1;
    let end = text.indexOf('\n', hit.index);
    if (end < 0) end = text.length;
    // A table's heading is the label of the cells below it.
    TABLE_ROWS.lastIndex = end;
    if (text.slice(start, end).includes('|') && TABLE_ROWS.test(text)) end = TABLE_ROWS.lastIndex;
    lines.push(text.slice(start, end));
    SUSPECT.lastIndex = end;
  }
  return lines;
}
