/** How likely a statement is to be a standing rule, decision or fact, from 0 to 1. */
import { PURGED } from '../purging/fingerprints.ts';
import type { Prompt } from '../sessions/records.ts';
import { meaningTerms } from '../text/terms.ts';
import type { Item } from './items.ts';

/** Below this, a statement reads as a passing request or remark. */
export const STANDING = 0.35;
export const PLAINLY_STANDING = 0.7;

const OPENING = String.raw`^(?:\W*(?:q:|ok(?:ay)?|yes|yeah|so|now|then|also|please|and|but|hmm+|great|good)\b)*\W*`;

const RULE =
  /\b(?:always|never(?! ?mind)|must|only|every|whenever|(?:before|after) (?:\w+ing|each|any)|from (?:now|here) on|in (?:the )?future|remember|keep in mind|make sure|at (?:most|least)|do not|don'?t (?!know|understand|see|think|get))\b|必须|不能|不要|不得|禁止|一律|最多|至少|每|以后|记住|必ず|हमेशा|कभी/i;
const CHOICE =
  /\b(?:should|let'?s|instead|rather|prefer\w*|decid\w+|decision|want|we (?:use|need|are|can|keep|have)|we'd|i'?d like|ideally|for now|too? (?:much|many|big)|acceptable|suffice|better|i think|go with|no need)\b|^(?:use|keep|store|no)\b|决定|改为|改成|采用|使用|应该/i;
const REASON = /\b(?:because|since|otherwise|unless|so that|risk|not|\w+n't)\b|因为|否则/i;
/** Over once it is run. */
const ERRAND = new RegExp(
  OPENING +
    String.raw`(?:(?:can|could|would) you|(?<=\b(?:now|next|then)\W+)(?:add|create|build|do)|(?:(?:can|could) we |let'?s |start by )?(?:check\w*|look\w*|have a|set up|clean up|take a|show|explain|summari[sz]e|describe|tell|list|find|read|review|see|run|re-?run|fix\w*|continue|carry on|go ahead|proceed|try again|switch|analy[sz]e|investigate|verify|help|update|implement|draft|write|apply|finish|open|reflect|consider|(?:commit|push) (?:it|this|that|and|all|the)|create a pr|put \S+.* in \S+\.md))\b|^(?:请|帮我)?(?:看|检查|继续|修复|提交|运行|解释)`,
  'i',
);
/** Asks for information. Many other questions are instructions. */
const INQUIRY = new RegExp(
  OPENING +
    String.raw`(?:what|why|how(?! about)|(?:where|which|who|is|are|does|do(?! not)|did|was|were|will|would)\b(?=.*[?？]))|question is|^(?:为什么|怎么|什么)|[吗呢]？?$|(?:哪|什么|谁|多少|怎么)[^。，]{0,30}[?？]$`,
  'i',
);
/** Tells of the moment. */
const REPORT =
  /\b(?:i (?:just|did|messed|reset|put|got|ran|made|see|guess|have lost)|seems?|looks like|(?:it|this) (?:fails|failed|works|says|shows)|now shows|got this|error|warning|when i \w+)\b/i;
const SMALL_TALK =
  /^\W*(?:thanks?|thx|never ?mind|i don'?t know|i'?m (?:going|off|back)|brb)\b|\b(?:looks? (?:good|great)|(?:did|does)n'?t work|still (?:get|fail|broken|not|the same)\w*)\b/i;
/** Points at a statement, which is weighed by itself. */
const POINTER =
  /^\W*(?:please )?(?:remember|keep) (?:that|this|it)(?: in mind)?(?:,? please)?\W*$|^请?记住(?:这一?[点条个])?[。！]?$/i;
const REFUSAL = /^(?:no|nope|don'?t)\b|^不/i;
const HEADING = /[:：]\W*$/;

/** Few prompts have any of these, so they only move a statement up or down from the middle. */
const SIGNS: [pattern: RegExp, change: number][] = [
  [RULE, 0.3],
  [CHOICE, 0.2],
  [REASON, 0.1],
  [ERRAND, -0.3],
  [INQUIRY, -0.35],
  [/[?？]\W*$/, -0.05],
  [REPORT, -0.22],
  [HEADING, -0.3],
];
const BRIEF_MESSAGE = 160;
const LONG_MESSAGE = 350;
const OWN_VOICE =
  /\b(?:i|we|me|my|our|let'?s|you|please|never|always|don'?t|do not|must)\b|[^\0-\u024f\u2000-\u2bff]/i;

export function weightOf({ text, question, sayings }: Item): number {
  const { line } = sayings.at(-1) ?? sayings[0];
  if (line.kind !== 'prompt' || text.includes(PURGED) || POINTER.test(text)) return 0;
  const size = new Set(meaningTerms(text)).size;
  let weight = 0.45 + weightOfMessage(line, text);
  for (const [pattern, change] of SIGNS) if (pattern.test(text)) weight += change;
  if ([ERRAND, INQUIRY, SMALL_TALK].some((pattern) => pattern.test(text)) && !RULE.test(text))
    weight = Math.min(weight, STANDING - 0.05);
  // "Yes" to "shall I go on?" decides nothing, where a refusal or a chosen option does.
  const isRefusal = question !== undefined && REFUSAL.test(text);
  if (line.question === undefined && size < 2 && !isRefusal)
    weight -= size === 0 ? 0.5 : question === undefined ? 0.25 : 0.15;
  // The person only approved a plan's words, and most of them are steps that end with the task.
  return Math.min(1, Math.max(0, line.form === 'plan' ? weight * 0.6 : weight));
}

/** What is typed in a few words, or to interrupt, is meant. Much of a long message is pasted. */
function weightOfMessage({ text: message, form }: Prompt, statement: string): number {
  if (form === 'plan') return 0;
  if (form === 'queued' || form === 'answer') return 0.15;
  if (message.length <= BRIEF_MESSAGE) return 0.1;
  return message.length > LONG_MESSAGE && !OWN_VOICE.test(statement) ? -0.1 : 0;
}
