/** Any text has lines, so data in another format must be told from a list, and refused. */

const CONTROL_CHARACTER = /[^\P{Cc}\t\f]/u;
const OTHER_DOCUMENT = /^(?:<(?:\?xml|!doctype|html|svg)\b|%PDF-)/i;
const JSON_LINE = /^(?:[[,]?\s*\{\s*(?:"|$)|"[^"\n]*"\s*:\s*(?:[{["\d]|true|false|null))/;
const COLUMN_NAME = /^"?\p{L}[\p{L}\p{N}_ .-]{0,30}"?$/u;
/** In prose a space follows a comma or a semicolon, unless it stands between digits. */
const DELIMITERS = [/,(?!\s|\d{3}\b|$)/, /;(?!\s|$)/, /\t/];
const CODE_FILE =
  /\.(?:env|ya?ml|toml|ini|cfg|conf|lock|log|sql|css|sh|py|[cm]?[jt]sx?|rb|go|rs|java|kt|swift|php|[ch](?:pp)?|cs)$|^\.env\b/i;
const ROWS_LOOKED_AT = 20;

/** The lines come without their bullets and dates. */
export function checkIsProse(lines: string[], fileName: string): void {
  const [extension] = CODE_FILE.exec(fileName) ?? [];
  if (extension) throw new Error(`it is a ${extension} file, and not a list of lines`);
  const control = lines.findIndex((line) => CONTROL_CHARACTER.test(line));
  if (control >= 0) throw new Error(`line ${control + 1} has a control character`);
  const first = lines.findIndex((line) => line !== '');
  const rows = lines
    .filter((line) => line !== '' && !JSON_LINE.test(line))
    .slice(0, ROWS_LOOKED_AT);
  if (OTHER_DOCUMENT.test(rows[0] ?? ''))
    throw new Error(`line ${first + 1} opens an HTML, XML or PDF document; paste its text instead`);
  if (/\.[ct]sv$/i.test(fileName) || DELIMITERS.some((delimiter) => isTable(rows, delimiter)))
    throw new Error(`it is a table such as CSV, from line ${first + 1}, and not a list of lines`);
}

export function checkNoJson(text: string, index: number): void {
  if (JSON_LINE.test(text))
    throw new Error(`line ${index + 1} is a piece of JSON, and not part of a list of lines`);
}

function isTable(rows: string[], delimiter: RegExp): boolean {
  const cells = rows.map((row) => row.replace(/"[^"]*"/g, 'quoted').split(delimiter));
  const [header = [], second] = cells;
  const hasHeader = header.length > 1 && header.every((cell) => COLUMN_NAME.test(cell));
  if (hasHeader && (second ? second.length > 1 : header.length > 2)) return true;
  // Without a header, or under a title, most rows still have several cells.
  return rows.length > 1 && cells.filter((row) => row.length > 2).length > rows.length / 2;
}
