const CORRECTIONS_HEADING =
  /^[^\p{L}]{0,8}(?:人工(?:校准|校正|修正|纠正)|(?:human|manual) corrections?\b)/iu;

export function isCorrectionsHeading(heading: string): boolean {
  return /corr|人工/i.test(heading) && CORRECTIONS_HEADING.test(heading);
}

export function isUnderCorrections(context: string[]): boolean {
  return context.some(isCorrectionsHeading);
}
