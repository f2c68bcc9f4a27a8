/** How likely a statement is to be a standing rule, decision or fact, from 0 to 1. */
import { meaningTerms } from '../text/terms.ts';
import type { Item } from './items.ts';

/** Below this, a statement reads as a passing request or remark. */
export const STANDING = 0.4;

/** Few prompts have any of these, so they only move a statement up or down from the middle. */
const SIGNS: [pattern: RegExp, change: number][] = [
  // A rule.
  [
    /\b(?:always|never|must|only|every|from (?:now|here) on|in (?:the )?future|remember|keep in mind|make sure|at (?:most|least)|do not|don'?t (?!know|understand|see|think|get))\b|必须|不能|不要|不得|禁止|一律|最多|至少|每|以后|记住|必ず|हमेशा|कभी/i,
    0.3,
  ],
  // A decision or a preference.
  [
    /\b(?:should|let'?s|instead|rather|prefer\w*|decid\w+|decision|want|we (?:use|need|are|can|keep|have)|i'?d like|ideally|for now|too? (?:much|many|big)|acceptable|suffice|better|i think|go with|no need)\b|^(?:use|keep|store|no)\b|决定|改为|改成|采用|使用|应该/i,
    0.2,
  ],
  // A reason or a limit.
  [/\b(?:because|since|otherwise|unless|so that|risk|not|can'?t|won'?t|if|when)\b|因为|否则/i, 0.1],
  // An errand, which is over once it is run.
  [
    /^(?:(?:ok(?:ay)?|yes|yeah|so|now|then|also|please|and|great|good)\W+)*(?:(?:can|could|would) (?:you|we) (?:please |also )?|let'?s |start by )?(?:check|look|have a|take a|show|explain|summari[sz]e|describe|tell|list|find|read|review|see|run|re-?run|commit|push|fix\w*|continue|carry on|go ahead|proceed|try again|switch|analy[sz]e|investigate|verify|help|update|implement|draft|write|apply|finish|open|create a pr)\b|^(?:请|帮我)?(?:看|检查|继续|修复|提交|运行|解释)/i,
    -0.3,
  ],
  // A question that asks for information.
  [
    /^(?:\W*(?:q:|so|and|but|hmm+|ok(?:ay)?|also)\W+)*(?:what|why|how(?! about)|where|which|who|when|is|are|does|do(?! not)|did|was|were|will|would)\b.*[?？]|^(?:what|why|how(?! about))\b|^(?:为什么|怎么|什么)|[吗呢]？?$/i,
    -0.3,
  ],
  [/[?？]\W*$/, -0.1],
  // A report of the moment.
  [
    /\b(?:i (?:just|did|messed|reset|put|got|ran|made|see|have lost)|seems?|looks like|(?:it|this) (?:fails|failed|works|says|shows)|still|thank|got this|error|warning)\b/i,
    -0.15,
  ],
  // The heading of what follows.
  [/[:：]\W*$/, -0.3],
];
/** A long message without a first person is most likely someone else's text, such as a review. */
const PASTED_LENGTH = 300;
const OWN_VOICE =
  /\b(?:i|we|me|my|our|let'?s|you|please|never|always|don'?t|do not|must)\b|[^\0-\u024f\u2000-\u2bff]/i;

export function weightOf({ text, question, sayings }: Item): number {
  const line = sayings.at(-1)?.line;
  if (line?.kind !== 'prompt') return 0;
  const size = new Set(meaningTerms(text)).size;
  let weight = 0.45;
  for (const [pattern, change] of SIGNS) if (pattern.test(text)) weight += change;

  if (line.question !== undefined) weight += 0.1;
  else if (size === 0) weight -= 0.4;
  else if (size < 3 && question === undefined) weight -= size === 1 ? 0.3 : 0.1;
  if (line.form === 'plan') weight -= 0.2;
  else if (
    line.text.length > PASTED_LENGTH &&
    !OWN_VOICE.test(paragraphOf(line.text, sayings.at(-1)?.span[0] ?? 0))
  )
    weight -= 0.1;
  // What had to be said twice matters.
  if (sayings.length > 1 && size >= 3) weight += 0.05;
  return Math.min(1, Math.max(0, weight));
}

function paragraphOf(text: string, at: number): string {
  const end = text.indexOf('\n\n', at);
  return text.slice(text.lastIndexOf('\n\n', at) + 1, end < 0 ? undefined : end);
}
