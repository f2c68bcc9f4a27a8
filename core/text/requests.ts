/** Takes a statement out of the talk around it, so that it can stand in a memory. */

const FILLER = String.raw`(?:also|and|ok(?:ay)?|please|pls|btw|fyi|hey|so|um+|uh+|oh|actually|no,? wait)`;
/** "Note that…" asks for the memory, and is no part of it. */
const OPENING = new RegExp(
  String.raw`^(?:${FILLER}[,: ]+)*(?<asks>(?:can|could|would) you (?:please )?)?(?:note|remember|keep in mind)(?: that\b|[:,])?\s+|^(?:(?:btw|fyi|hey|um+|no,? wait)[,: ]+)+|^(?:请)?记住[：:，]?`,
  'i',
);
const CLOSING =
  /(?:[,;.]? *(?:please )?(?:remember|note|save) (?:that|this)|,? (?:thanks|thx|thank you)|,? and then (?:go |please )?(?:fix|check|look|run|continue|carry on|finish)\b.*)[.!]?$/i;

export function withoutRequest(text: string): string {
  const opening = OPENING.exec(text);
  const told = opening?.groups?.asks ? text.replace(/\?$/, '.') : text;
  const rest = told.slice(opening?.[0].length).replace(CLOSING, '').trim();
  if (rest === text || rest.length < 4) return text;
  const sentence = /^[a-z]+ /.test(rest) ? rest.charAt(0).toUpperCase() + rest.slice(1) : rest;
  return /[a-z\d]$/i.test(sentence) ? `${sentence}.` : sentence;
}
