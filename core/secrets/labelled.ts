/** The values that stand where a label, a command or a table says that a secret does. */

const WORD = String.raw`(?:passw(?:or)?d|passphrase|(?<![a-z])(?:pass|pwd)|secret|token|(?:api|access|secret|private)[_ -]?key|密码|密钥|口令|パスワード|पासवर्ड)`;
/** `PASSWORD_PROD` is one, but `PASSWORD_FILE` and `TOKEN_TTL` only tell of one. */
const ABOUT_ONE = String.raw`(?:name|id|arn|ref|url|uri|host|path|file|dir|type|format|encoding|model|version|header|prefix|field|policy|endpoint|ttl|timeout|expiry|expires|expiration|min|max|length|limit|count|hash|hasher|algo|algorithm|method|manager|store|provider|region)(?![a-z])`;
const LABEL = String.raw`${WORD}(?:_(?!${ABOUT_ONE})[a-z\d]{1,20}){0,3}(?: \([\w ./-]{1,30}\))?`;
const FOR_WHAT = String.raw`(?: (?:for|of|to) [\w .-]{1,30}?)?`;
const VALUE = String.raw`([!#-&*+\--:=?-Z^_a-z~]{8,400})`;
const QUOTE = String.raw`["'\x60]`;

/** What stands between a label and its value, in prose and in code. */
const JOINTS = [
  String.raw`["'\x60*]{0,2}\]?(?:: ?(?:str|string))? ?(?::=|=>|[:=：])`,
  String.raw`${FOR_WHAT}(?: is:?|:)|是|为|は`,
  // `define('PASSWORD', '…')`, and SQL's `PASSWORD '…'`.
  String.raw`(?<=_${WORD}|\(${QUOTE}${WORD})${QUOTE},(?= ?${QUOTE})|(?<=password)(?= ')`,
  // An XML element, and a table's row.
  String.raw`>|[*\x60]{0,2} {0,40}\|(?= {0,8}[^\s|]{8,400} {0,80}(?:\||$))`,
  // A name and its value as two keys.
  String.raw`${QUOTE}?,?\s{0,40}${QUOTE}?(?:value|text|content)${QUOTE}?:`,
];
const ASSIGNMENT = new RegExp(
  String.raw`${LABEL}(?:${JOINTS.join('|')})\*{0,2} {0,8}${QUOTE}?${VALUE}`,
  'gim',
);
/** The label ends its line, and the value has the next to itself: as a bullet, in a fence or bare. */
const ON_NEXT_LINE = new RegExp(
  String.raw`${LABEL}s?${FOR_WHAT}(?: is)?[:：*]{0,3}[ \r]{0,4}\n\s{0,40}(?:\x60{3}\w{0,12}\s{1,40}|[-*+>] )?${QUOTE}?${VALUE}${QUOTE}?[ \r]{0,4}$`,
  'gim',
);
const COMMAND_PASSWORD =
  /(?:\b(?:curl\b.{0,300}? (?:-u|--user) ['"]?[^\s:]{1,100}:|mysql\w*\b.{0,300}? -p|(?:docker|podman|az) login\b.{0,300}? -p ?|[Cc]redentials?["']?: ["']?[\w@.-]{1,60} ?[/:] ?|sshpass -p ?|redis-cli\b.{0,300}? -a )|--password[ =])['"]?([^\s'"`]{6,200})/g;
/** After these labels, a value may as well name a thing: `token`, or `password_encryption`. */
const LOOSE_LABEL = /^(?:token|secret|api|access|private|[a-z]+_)/i;
const SECRET_COLUMN = /^[\s*]*(password|secret|token|api[_ -]?key|密码|密钥)[\s*]*$/i;

export function labelledValues(text: string): string[] {
  const values = [ASSIGNMENT, ON_NEXT_LINE, COMMAND_PASSWORD].flatMap((pattern) =>
    Array.from(text.matchAll(pattern))
      .filter(([whole, value = '']) => !LOOSE_LABEL.test(whole) || !isName(value))
      .map(([, value = '']) => value),
  );
  return [...values, ...cellsUnderSecretHeadings(text)];
}

function cellsUnderSecretHeadings(text: string): string[] {
  let column = -1;
  return (text.includes('|') ? text.split('\n') : []).flatMap((line) => {
    const cells = line.split('|');
    const value = cells[column]?.trim().replaceAll('`', '') ?? '';
    if (cells.length === 1) column = -1;
    else if (column < 0) column = cells.findIndex((cell) => SECRET_COLUMN.test(cell));
    return /^\S{8,}$/.test(value) ? value : [];
  });
}

/** After "token" or "key", `color-blue-500` and `base64url` name a thing. A password may look so. */
function isName(value: string): boolean {
  const parts = value.split(/[-._/]/);
  const isWord = (part: string): boolean => /^([a-z]+\d{0,2}|\d{1,6}|\w{0,4})$/i.test(part);
  const isShortName = value.length < 16 && /^[a-z\d]+[-_][a-z]{4,}$/.test(value);
  return (
    value.length < 10 ||
    isShortName ||
    /^\d{4}-\d\d-\d\d/.test(value) ||
    (parts.length > 1 && parts.every(isWord))
  );
}
