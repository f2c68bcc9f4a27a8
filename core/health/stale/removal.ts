/** Takes a name that is gone out of its memory, and no rule with it. */
import { isTableHeader } from '../../../shared/headings.ts';
import { cellsOf } from '../../markdown/span.ts';
import { sentencesIn, withoutSentence } from '../../text/sentences.ts';
import { meaningTerms } from '../../text/terms.ts';
import { changedFields } from '../claims.ts';
import type { Fix } from '../detection.ts';
import { partsOf } from '../parts.ts';
import type { Mention } from './mentions.ts';

const SEE = String.raw`(?:(?:see(?: also)?|cf\.|per|(?:details|more|as described|documented) in):? |(?:[详参]?见|参考|参阅)[:：]? ?)`;
const BINDING = /\b(?:never|must|always|do not|don't|only)\b|禁止|严禁|不得|不要|不能|必须|务必/i;
/** "Before a commit, …" is no rule by itself. */
const OCCASION = /^\s*(?:before|after|when|if|for|to|in|on)\b|[前后时]$/i;
/** "Never do this in production" would be left without its subject. */
const POINTS_BACK = /\b(?:this|it|they|them|these|do (?:that|so))\b|^that\b|^(?:它|这|该|此)/i;
/** "Passwords are hashed with argon2 in …" says how, and not only where. */
const SAYS_HOW = /\b(?:with|using|as|via|every|after) \S.* (?:in|by|at|under) $/i;
const LONGEST_SENTENCE = 200;

export function removalOf(mention: Mention): Fix[] {
  const { claim, span } = mention;
  const { memory, text } = claim;
  const revocation: Fix = {
    label: 'Revoke the memory',
    remedy: { kind: 'revoke', memories: [memory] },
  };
  const pointer = pointerTo(mention.name);
  const unpointed = changedFields(claim, (value) => value.replace(pointer, ''));
  const rests = Object.values(unpointed);
  if (rests.length > 0 && rests.every((rest) => meaningTerms(rest).length > 0))
    return [
      { label: 'Remove the pointer', remedy: { kind: 'correct', memory, fields: unpointed } },
    ];

  // A row is about its first cell, and without one of its sentences it could lose a column.
  if (isTableHeader(claim.context.at(-1))) {
    const [subject = ''] = cellsOf(text);
    return subject.replace(/[`*\s]|\(\)/g, '') === mention.name ? [revocation] : [];
  }

  const sentences = sentencesIn(text, [0, text.length]);
  const [from = 0, to = 0] = sentences.find(([, end]) => span[0] < end) ?? [];
  // A longer entry says other things too, which are not for a click to remove.
  if (text.includes('\n') || to - from > LONGEST_SENTENCE) return [];
  if (!isAbout(text.slice(from, to), span[0] - from)) return [];
  if (sentences.length === 1) return [revocation];
  const next = sentences.find(([start]) => start >= to);
  if (next && POINTS_BACK.test(text.slice(...next))) return [];
  const fields = { text: withoutSentence(text, [from, to]) };
  return [{ label: 'Remove that sentence', remedy: { kind: 'correct', memory, fields } }];
}

/** A parenthesis or a closing "see …" that has nothing but the name. */
function pointerTo(name: string): RegExp {
  const place = String.raw`${RegExp.escape(name)}(?:#[\w-]+)?`;
  const target = String.raw`(?:\[[^\]]*\]\(${place}\)|\x60[\w -]*${place}(?:\(\))?\x60|${place})(?: for(?: \w+){1,4})?`;
  const parenthesis = String.raw` *(?<!\])[(（]${SEE}?${target}[)）]`;
  const clause = String.raw`(?: *[,;:，；：—–]| -) *${SEE}${target}(?=[.。]?$|\.\s|。)`;
  return new RegExp(`${parenthesis}|${clause}`, 'gim');
}

/** Whether the sentence would say nothing without what it names at `at`. */
function isAbout(sentence: string, at: number): boolean {
  const before = sentence.slice(0, at).replace(/\[[^\]]*\]\($|`[^`]*$/, '');
  if (/[(（][^)）]*$/.test(before) || SAYS_HOW.test(before)) return false;
  // The other commands of a chain still have to be run.
  if (/&&|\|\|/.test(sentence) && !/\bcd \S+ &&[^&]*$/.test(sentence)) return false;
  // "Never edit X" is about X. "Never deploy without a backup from X" is about deploying.
  const binding = BINDING.exec(before);
  if (binding && meaningTerms(before.slice(binding.index + binding[0].length)).length > 1)
    return false;
  return partsOf(sentence).every(([from, to]) => {
    const part = sentence.slice(from, to);
    if (from <= at && at < to) return true;
    return !BINDING.test(part) && (OCCASION.test(part) || meaningTerms(part).length < 2);
  });
}
