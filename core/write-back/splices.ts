/** Replacing whole lines, and finding the same spot again after the file has changed. */
import type { Anchor, Splice } from '../ledger/events.ts';
import { idOf } from '../ledger/ids.ts';
import { isBlank, type Range } from '../markdown/lines.ts';
import { redactorFor } from '../secrets/redact.ts';

export function anchorAt(lines: string[], from: number, direction: 1 | -1): Anchor {
  let blanks = 0;
  while (isBlank(lines[from + blanks * direction])) blanks += 1;
  const line = lines[from + blanks * direction];
  return [line === undefined ? '' : digestOf(line), blanks];
}

/** Short enough to say nothing about the line, long enough to tell it from its neighbours. */
export function digestOf(line: string): string {
  return idOf(line.trim()).slice(0, 6);
}

export function spliceOf(lines: string[], { start, end }: Range, inserted: string): Splice {
  return {
    line: start,
    removed: lines.slice(start, end).join(''),
    inserted,
    above: anchorAt(lines, start - 1, -1),
    below: anchorAt(lines, end, 1),
  };
}

/** An entry takes the blank lines on one side with it, where it would leave a double gap. */
export function removalOf(lines: string[], { start, end }: Range): Splice {
  const [nextLine, blanksBelow] = anchorAt(lines, end, 1);
  const [, blanksAbove] = anchorAt(lines, start - 1, -1);
  if (nextLine === '') {
    // A bare CR above and an LF below would become one line end.
    const wouldFuse = lines[start - blanksAbove - 1]?.endsWith('\r') && lines[end] === '\n';
    return spliceOf(lines, { start: start - blanksAbove, end: wouldFuse ? lines.length : end }, '');
  }
  // At the top of the file, U+FEFF would become its byte order mark.
  const isSetApart =
    start === 0 ? !lines[end + blanksBelow]?.startsWith('\ufeff') : blanksAbove > 0;
  return spliceOf(lines, { start, end: isSetApart ? end + blanksBelow : end }, '');
}

/** Secrets are numbered from the inserted text, so that the file itself can give them back. */
export function hidden<Kind extends Splice>(splice: Kind, candidates: string[]): Kind {
  const { hide, secrets } = redactorFor(`${splice.inserted}\n${splice.removed}`, candidates);
  if (secrets.length === 0) return splice;
  const isLossy = secrets.some((secret) => !splice.inserted.includes(secret)) || undefined;
  return { ...splice, removed: hide(splice.removed), inserted: hide(splice.inserted), isLossy };
}

export function isAnchoredBelow(lines: string[], line: number, { below }: Splice): boolean {
  return anchorAt(lines, line, 1)[0] === below[0];
}

/** Where removed lines belong now: between their old neighbours, else beside one, else last. */
export function findGap(lines: string[], { line, above, below }: Splice): number {
  const fit = ([digestAbove, blanksAbove]: Anchor, [digestBelow, blanksBelow]: Anchor): number => {
    const fitAbove = digestAbove === above[0] ? 5 + Number(blanksAbove === above[1]) : 0;
    const fitBelow = digestBelow === below[0] ? 3 + Number(blanksBelow === below[1]) : 0;
    return fitAbove + fitBelow;
  };
  const PERFECT = 10;
  if (
    line <= lines.length &&
    fit(anchorAt(lines, line - 1, -1), anchorAt(lines, line, 1)) === PERFECT
  )
    return line;

  let best = { position: lines.length, fit: 0 };
  let upper: Anchor = ['', 0];
  let lower = anchorAt(lines, 0, 1);
  for (let position = 0; position <= lines.length; position += 1) {
    const found = fit(upper, lower);
    // Stepping, since looking afresh from each of many blank lines would be quadratic.
    [upper, lower] = isBlank(lines[position])
      ? [
          [upper[0], upper[1] + 1],
          [lower[0], lower[1] - 1],
        ]
      : [[lower[0], 0], anchorAt(lines, position + 1, 1)];
    const isCloser = Math.abs(position - line) < Math.abs(best.position - line);
    if (found > best.fit || (found === best.fit && found > 0 && isCloser))
      best = { position, fit: found };
  }
  return best.position;
}
