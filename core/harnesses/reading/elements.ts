/** The XML-like elements that harnesses put around and beside what the person typed. */
import type { Draft } from './recorder.ts';

/** Takes every whole element of one name out of a text. It takes linear time whatever the text. */
export function takeElements(text: string, name: string): { rest: string; contents: string[] } {
  const [opening, closing] = [`<${name}`, `</${name}>`];
  const contents: string[] = [];
  let rest = '';
  let taken = 0;
  for (let start = text.indexOf(opening); start >= 0;) {
    let next = start + opening.length;
    if (/[\s>]/.test(text.charAt(next))) {
      const end = text.indexOf(closing, next);
      if (end < 0) break;
      contents.push(text.slice(text.indexOf('>', next) + 1, end).trim());
      rest += text.slice(taken, start);
      next = taken = end + closing.length;
    }
    start = text.indexOf(opening, next);
  }
  return { rest: rest + text.slice(taken), contents };
}

export function contentOf(text: string, name: string): string | undefined {
  return takeElements(text, name).contents[0];
}

export function withoutElements(text: string, names: readonly string[]): string {
  if (!text.includes('</')) return text.trim();
  return names.reduce((rest, name) => takeElements(rest, name).rest, text).trim();
}

/** The name of the element that a text opens with, or an empty string. */
export function leadingElement(text: string): string {
  return /^\s*<([a-z][\w-]*)[\s>]/i.exec(text)?.[1] ?? '';
}

/** Memoscope's own words must never come back to it as the person's. */
export function takeInjections(text: string): { rest: string; loads: Draft[] } {
  const { rest, contents } = takeElements(text, 'memoscope');
  const loads = contents.filter(Boolean).map((content): Draft => ({ kind: 'load', text: content }));
  return { rest, loads };
}
