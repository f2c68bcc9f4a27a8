/** Finds credentials in text. */

/** Every token that secretlint knows has one of these, and ordinary prose rarely does. */
const WORTH_A_CLOSER_LOOK = /[A-Za-z\d]{20}|\w{2}[_.-](?=[\w-]{0,40}\d)[\w-]{20}|xox[a-z]-|glpat-/;

/** Shapes that secretlint leaves out, or reports with the text around them. Group 1 is secret. */
const PATTERNS = [
  /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,10}-----(?:[\w\s+/=\\:,>]|-(?!-)){16,20000}-----END [A-Z ]{0,40}-----)/g,
  /\b((?:AKIA|ASIA)[A-Z\d]{16})\b/g,
  /\b(AIza[\w-]{35})/g,
  /\b(sk-(?=[\w-]{0,200}\d)(?=[\w-]{0,200}[A-Za-z\d]{16})[\w-]{20,400})/g,
  /\b(gh[pousr]_[A-Za-z\d]{30,255})/g,
  /(?<![\w-])(eyJ[\w-]{8,4000}\.eyJ[\w-]{8,8000}\.[\w-]{8,2000})/g,
  /\bAuthorization["']?: ["']?Basic +([A-Za-z\d+/]{8,2000}=*)/gi,
  /\bBearer +((?=[\w.~+/-]{0,200}\d)[\w.~+/-]{16,2000}=*)/g,
  /\bAuthorization["']?: ["']?(?:Bearer|Token) +((?=[\w.~+/-]{0,20}\d)[\w.~+/-]{8,2000}=*)/gi,
  /\bCookie: .{0,500}?(?:sess|sid|auth|token)[\w.-]{0,20}=((?=[\w%.-]{0,40}\d)[\w%.-]{16,2000})/gi,
];
const URL_PASSWORD = /:\/\/([^\s:@/]{0,100}):([^\s@/]{1,200})@/g;
const COMMAND_PASSWORD =
  /\b(?:curl\b.{0,300}? (?:-u|--user) ['"]?[^\s:]{1,100}:|mysql\w*\b.{0,300}? -p|sshpass -p ?|redis-cli\b.{0,300}? -a |--password[ =])['"]?([^\s'"`]{6,200})/g;
const KEY_LABEL = /^(token|secret|api|access|private)/i;
const SECRET_COLUMN = /^[\s*]*(password|secret|token|api[_ -]?key|密码|密钥)[\s*]*$/i;
const ASSIGNMENT =
  /(?:passw(?:or)?d|passphrase|(?<![a-z])(?:pass|pwd)|secret|token|(?:api|access|secret|private)[_ -]?key|密码|密钥|口令|パスワード|पासवर्ड)(?:["'`*]{0,2} ?[:=：]|(?: (?:for|of|to) [\w .-]{1,30}?)?(?: is|:)|是|为|は)\*{0,2} ?["'`]?([!#-&*+\--:=?-Z^_a-z~]{8,400})/gi;

/** A variable, a placeholder or a path stands where a secret would, and is not one. */
const STAND_IN =
  /^[$<{%[~/.*]|^[A-Z][A-Z\d]*(_[A-Z\d]+)+$|:\/\/|\benv\b|x{4}|\.{3}|^your|^(pass(word)?|pwd|secret)$/;

export async function findSecrets(written: string): Promise<string[]> {
  // In a command or JSON, an escape would join a secret to its neighbours, or part it from its label.
  const text = written.replace(/\\[ntr](?=\w{2,8}[_-]|A[KSI])|\\(?=["'])/g, (escape) =>
    escape.length > 1 ? ' ' : '',
  );
  const found = PATTERNS.flatMap((pattern) => Array.from(text.matchAll(pattern), (hit) => hit[1]));
  for (const [whole, user, password = ''] of text.matchAll(URL_PASSWORD)) {
    // With its delimiters, since a short password may also be an ordinary word elsewhere.
    const secret = password.length < 8 ? whole.slice(3, -1) : password;
    if (password !== user && !STAND_IN.test(password)) found.push(secret);
  }
  const labelled = [ASSIGNMENT, COMMAND_PASSWORD].flatMap((pattern) =>
    Array.from(text.matchAll(pattern))
      .filter(([whole, value = '']) => !KEY_LABEL.test(whole) || !isName(value))
      .map(([, value = '']) => value),
  );
  for (const match of [...labelled, ...cellsUnderSecretHeadings(text)]) {
    const value = match.replace(/[.:]$/, '');
    const looksRandom = /\d/.test(value) && /[a-z]/i.test(value) && !/^\d+-[a-z]+$/.test(value);
    if (looksRandom && !STAND_IN.test(value)) found.push(value);
  }
  if (WORTH_A_CLOSER_LOOK.test(text)) {
    const { findVendorTokens } = await import('./secretlint.ts');
    found.push(...(await findVendorTokens(text)));
  }
  return [...new Set(found)].filter((secret) => secret !== undefined);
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
  return value.length < 10 || (parts.length > 1 && parts.every(isWord));
}
