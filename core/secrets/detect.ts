/** Finds credentials in text. */
import { stripVTControlCharacters } from 'node:util';
import { labelledValues } from './labelled.ts';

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
const URL_PASSWORD = /:\/\/([^\s:@/]{0,100}):([^\s@/]{1,200}(?:@[^\s@/"'`,;]{1,100}){0,3})@/g;

/** A variable, a placeholder or a path stands where a secret would, and is not one. */
const STAND_IN =
  /^[$<{%[~/.*]|^[A-Z][A-Z\d]*(_[A-Z\d]+)+$|:\/\/|\benv\b|x{4}|\.{3}|^your|^(pass(word)?|pwd|secret)$/;

export async function findSecrets(written: string): Promise<string[]> {
  // A colour code can part a secret from its label, or stand inside it.
  const plain = stripVTControlCharacters(written);
  const readings = plain === written ? written : `${written}\n${plain}`;
  // In a command or JSON, an escape would join a secret to its neighbours, or part it from its label.
  const text = readings.replace(/\\[ntr](?=\w{2,8}[_-]|A[KSI])|\\(?=["'])/g, (escape) =>
    escape.length > 1 ? ' ' : '',
  );
  const found = PATTERNS.flatMap((pattern) => Array.from(text.matchAll(pattern), (hit) => hit[1]));
  for (const [whole, user, password = ''] of text.matchAll(URL_PASSWORD)) {
    // With its delimiters, since a short password may also be an ordinary word elsewhere.
    const secret = password.length < 8 ? whole.slice(3, -1) : password;
    if (password !== user && !STAND_IN.test(password)) found.push(secret);
  }
  for (const match of labelledValues(text)) {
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
