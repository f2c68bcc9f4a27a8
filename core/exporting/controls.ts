import { spelt } from '../../shared/text.ts';

const UNSAFE = /(?![\t\n]|\r\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Controls and direction overrides would act on a terminal, or reorder what a reader sees. */
export function withControlsSpelt(text: string): string {
  return text.replace(UNSAFE, spelt);
}
