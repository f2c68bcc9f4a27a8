/** Tells whether a rewording says something else: another number, name or polarity. It errs towards no. */
import type { Difference, Span } from '../../shared/session-views.ts';
import { otherName, otherOption } from './difference/names.ts';
import { otherNumber } from './difference/numbers.ts';
import { otherOrder } from './difference/order.ts';
import { sideOf } from './difference/sides.ts';
import { oppositionIn } from './polarity.ts';

/** With where it stands on each side. */
export interface Mismatch extends Difference {
  saidAt: Span;
  foundAt: Span;
  /** The two are known alternatives, such as tabs and spaces, or an order and its reverse. */
  isOption?: true;
}

function mismatchOf(
  kind: Difference['kind'],
  [said, saidAt]: [string, Span],
  [found, foundAt]: [string, Span],
): Mismatch {
  return { kind, said: said.slice(...saidAt), found: found.slice(...foundAt), saidAt, foundAt };
}

/** With `isSameSubject`, the caller answers for the two being alike apart from the difference. */
export function differenceBetween(
  saidText: string,
  foundText: string,
  { isSameSubject = false } = {},
): Mismatch | undefined {
  const [said, found] = [{ ...sideOf(saidText), isSameSubject }, sideOf(foundText)];
  const mismatch = (kind: Difference['kind'], saidAt: Span, foundAt: Span): Mismatch =>
    mismatchOf(kind, [saidText, saidAt], [foundText, foundAt]);
  const numbers = otherNumber(said, found);
  if (numbers) return mismatch('number', numbers[0].span, numbers[1].span);
  const options = otherOrder(said, found) ?? otherOption(said, found);
  if (options) return { ...mismatch('name', options[0].span, options[1].span), isOption: true };
  const names = otherName(said, found);
  if (names) return mismatch('name', names[0].span, names[1].span);
  const negations = oppositionIn(saidText, foundText);
  return negations && mismatch('polarity', ...negations);
}
