/** Enough of telling languages apart to know when words cannot be compared. */

/** By script, and for the Latin script by the commonest words. A character of Chinese says more. */
const LANGUAGES: [pattern: RegExp, weight: number][] = [
  [/\b(?:the|and|is|are|to|of|for|with|that|not|must|never|be|was|it|we)\b/gi, 1],
  [/[\u3400-\u9fff]/g, 0.2],
  [/[\u3041-\u30fa]/g, 0.6],
  [/[\uac00-\ud7af]/g, 0.2],
  [/[\u0400-\u04ff]/g, 0.06],
  [/[\u0900-\u097f]/g, 0.06],
  [/[\u0590-\u06ff]/g, 0.06],
  [/[\u0370-\u03ff\u0e00-\u0e7f]/g, 0.06],
  [/\b(?:der|die|das|und|ist|nicht|nie|mit|für|eine?n?|wir|immer|bitte|werden)\b/gi, 1],
  [/\b(?:les?|des|est|pas|une|pour|avec|nous|jamais|dans|toujours|doit)\b/gi, 1],
  [/\b(?:el|los|las|que|para|con|una|nunca|siempre|por|não|uma|sempre|debe)\b/gi, 1],
];
const ENGLISH = 0;

function languageOf(text: string): number | undefined {
  const scores = LANGUAGES.map(([pattern, weight]) => (text.match(pattern)?.length ?? 0) * weight);
  // Terse English has few of its small words, but any run of Latin letters speaks for it a little.
  scores[ENGLISH] = (scores[ENGLISH] ?? 0) + (text.match(/[a-z]{3,}/gi)?.length ?? 0) * 0.1;
  const best = Math.max(...scores);
  return best > 0 ? scores.indexOf(best) : undefined;
}

/** Tells whether a statement is in another language than most of the summary. */
export function mayBeTranslated(summary: string): (statement: string) => boolean {
  const language = languageOf(summary.slice(0, 6000));
  return (statement) => language !== undefined && (languageOf(statement) ?? language) !== language;
}
