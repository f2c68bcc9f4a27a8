/** The statements that claims make, as the `conflict` and `duplicate` rules compare them. */
import { isBan } from '../../shared/headings.ts';
import type { Span } from '../../shared/session-views.ts';
import { isNegatedAt } from '../text/polarity.ts';
import { linesOf, sentencesIn, unwrapped } from '../text/sentences.ts';
import { isRetired } from './claims.ts';
import type { Claim } from './detection.ts';
import { frameOf, type Frame } from './pairs/frame.ts';
import { hasDenial } from './pairs/opposites.ts';
import { exempts } from './pairs/polarity.ts';

export interface Statement {
  claim: Claim;
  span: Span;
  text: string;
  frame: Frame;
  /** Its heading forbids what its words say. */
  isBanned: boolean;
}

export const RULE_OPENING =
  /^\W*(?:always|never|use|prefer|no|do not|don't)\b|\b(?:must|required)\b|必须|禁止|不要|用/i;
const LEANS_BACK =
  /^\W*(?:this (?!project|repo|is an? .{1,30} (?:project|repo))|that|these|it(?!(?:'s| is) (?:ok|fine))|they|then|returns (?!\d)|defaults? to|will|\w+s that)\b|^<|^\[!/i;
const SENTENCES = 12;
/** Of a longer entry, this many characters are enough to find its copy. */
const FRAMED = 400;

/** Both rules read a claim of one sentence, which is framed once. */
const wholes = new WeakMap<Claim, Statement>();

export function isComparable(claim: Claim): boolean {
  return claim.type !== 'handoff' && claim.type !== 'task' && !isRetired(claim);
}

export function sentencesOf(claim: Claim): Statement[] {
  const whole = unwrapped(claim.fields.text ?? '');
  return linesOf(whole)
    .flatMap(({ span, isCode, isHeading }) => (isCode || isHeading ? [] : sentencesIn(whole, span)))
    .slice(0, SENTENCES)
    .map((span) => (span[1] - span[0] === whole.length ? wholeOf(claim) : statementOf(claim, span)))
    .filter(standsAlone);
}

export function wholeOf(claim: Claim): Statement {
  return wholes.getOrInsertComputed(claim, () =>
    statementOf(claim, [0, (claim.fields.text ?? '').length]),
  );
}

/** "Defaults to 4 seconds" means nothing without the sentence before it. */
function standsAlone({ text, span, frame, claim }: Statement): boolean {
  const isFirst = !/[^\s*_>-]/.test(claim.text.slice(0, span[0]));
  if (LEANS_BACK.test(text) || /[?？:：]$/.test(text) || isCaption(text)) return false;
  // "No key is required" lifts a duty only in the case that its entry describes.
  const isRule = RULE_OPENING.test(text) && !(hasDenial(frame) && frame.tokens.some(exempts));
  return isFirst || isRule || frame.weight >= 2;
}

/** A link, a name in code or a few bold words by themselves announce something, and say nothing. */
function isCaption(text: string): boolean {
  const isBold = /^\*\*[^*.。!！]{1,60}\*\*$/.test(text) && !RULE_OPENING.test(text);
  return isBold || /^(?:`[^`]+`|\[[^\]]+\]\([^)]+\))$|^"[^"]+": /.test(text);
}

/** A long text, a caption or a block of code has a copy only word for word. */
export function canBeReworded(text: string): boolean {
  return text.length <= FRAMED && !isCaption(text) && !text.includes('```');
}

function statementOf(claim: Claim, span: Span): Statement {
  const text = claim.text.slice(...span);
  const isBanned = claim.context.slice(-2).some(isBan) && !isNegatedAt(text, 0);
  return { claim, span, text, frame: frameOf(text.slice(0, FRAMED), isBanned), isBanned };
}
