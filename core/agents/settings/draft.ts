/** A text under edit that remembers the way back, without keeping a copy of what it left alone. */

export type Splice = [start: number, end: number, text: string];

export interface Draft {
  text: string;
  /** Applied in order, these give the first text again. */
  undo: Splice[];
}

export function draftOf(text: string): Draft {
  return { text, undo: [] };
}

export function splice(draft: Draft, start: number, end: number, text = ''): void {
  draft.undo.unshift([start, start + text.length, draft.text.slice(start, end)]);
  draft.text = draft.text.slice(0, start) + text + draft.text.slice(end);
}

/** Makes the draft into this text with one splice, as narrow as it can be. */
export function rewrite(draft: Draft, text: string): void {
  const old = draft.text;
  const shorter = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === text[head]) head += 1;
  while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail += 1;
  if (old !== text) splice(draft, head, old.length - tail, text.slice(head, text.length - tail));
}

export function lineEndOf(text: string): string {
  return text.includes('\r\n') ? '\r\n' : '\n';
}
