/** Among hundreds of rules, two can share their subject by chance. Its rarest word shows how easily. */
import type { Frame } from './frame.ts';
import { isTelling } from './overlap.ts';

const [FACTOR, MOST] = [1.2, 2.5];

/** The amount to take off the score of two frames of the crowd. */
export type Crowding = (a: Frame, b: Frame) => number;

export function createCrowding(frames: Frame[]): Crowding {
  let counts: Map<string, number> | undefined;
  return (a, b) => {
    counts ??= countKeys(frames);
    // Where they share only parts of words, the size of the crowd is all that is known.
    let rarest = frames.length / 10;
    for (const term of a.terms) {
      if (term.amount || !isTelling(term)) continue;
      // Two options share the choice that they are for.
      for (const idea of [term.id, ...term.senses, ...term.families.map(({ id }) => id)])
        if (b.keys.has(idea)) rarest = Math.min(rarest, counts.get(idea) ?? rarest);
    }
    return Math.min(MOST, FACTOR * Math.log(Math.max(1, rarest / 2)));
  };
}

function countKeys(frames: Frame[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { keys } of frames)
    for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}
