/** What a receipt follows: the person's statements, the agent's conclusions, commands and files. */
import type { ItemKind, Span } from '../../shared/session-views.ts';
import { excerpt } from '../../shared/text.ts';
import { idOf } from '../ledger/ids.ts';
import type { Line } from '../sessions/outline.ts';
import type { Prompt } from '../sessions/records.ts';
import { normalise } from '../text/keys.ts';
import { linesOf, sentencesIn } from '../text/sentences.ts';
import { meaningTerms } from '../text/terms.ts';
import { withLeadIns, type Statement } from './lead-in.ts';
import { statementSpans } from './own-words.ts';

interface Saying {
  /** The line's position in its outline. */
  index: number;
  line: Line;
  span: Span;
}

export interface Item {
  /** The same for the same words in any session of a project. */
  key: string;
  kind: ItemKind;
  text: string;
  question?: string;
  /** Each time that it was said, oldest first. */
  sayings: [Saying, ...Saying[]];
}

const SHORT_REPLY = 3;
const QUESTION_LENGTH = 240;
const CONCLUSIONS_PER_REPLY = 12;
/** Says what the agent is about to do, which concludes nothing. */
const NARRATION =
  /^(?:(?:now|ok(?:ay)?|good|great|next|first)[,.!]? )?(?:let me|let's|i['’]ll (?:now )?(?:read|check|look|start|run)|i['’]m \w+ing|want me|would you|shall i|should i|here)\b|[?？:：]$/i;

const statementsByLine = new WeakMap<Line, Statement[]>();

export function itemsOf(
  { lines, abandoned }: { lines: Line[]; abandoned?: Set<Line> },
  scope: string,
  kind: ItemKind,
): Item[] {
  const items = new Map<string, Item>();
  for (const [index, line] of lines.entries()) {
    if (abandoned?.has(line)) continue;
    for (const [position, { span, text }] of statementsOf(line, kind).entries()) {
      const question =
        line.kind === 'prompt' && position === 0 ? questionFor(lines, index, text) : undefined;
      const key = idOf(scope, kind, normalise(text), question ?? '').slice(0, 16);
      const known = items.get(key);
      if (known) known.sayings.push({ index, line, span });
      else items.set(key, { key, kind, text, question, sayings: [{ index, line, span }] });
    }
  }
  return [...items.values()];
}

function statementsOf(line: Line, kind: ItemKind): Statement[] {
  const text = ('text' in line && line.text) || '';
  if (kind === 'tool') {
    const isListed = line.kind === 'call' && line.action !== 'other' && line.action !== 'agent';
    return isListed && text !== '' ? [{ span: [0, text.length], text: excerpt(text, 300) }] : [];
  }
  if (line.kind !== (kind === 'user' ? 'prompt' : 'reply')) return [];
  return statementsByLine.getOrInsertComputed(line, () =>
    withLeadIns(text, kind === 'user' ? statementSpans(text) : conclusionsIn(text)),
  );
}

function conclusionsIn(reply: string): Span[] {
  const isConclusion = (span: Span): boolean => {
    const sentence = reply.slice(...span);
    return !NARRATION.test(sentence) && meaningTerms(sentence).length >= 3;
  };
  return statementSpans(reply).filter(isConclusion).slice(0, CONCLUSIONS_PER_REPLY);
}

/** An answer comes with its question. A short reply answers the one that ended the agent's turn. */
function questionFor(lines: Line[], index: number, text: string): string | undefined {
  const { question, form } = lines[index] as Prompt;
  if (question !== undefined) return excerpt(question, QUESTION_LENGTH);
  const isShort =
    new Set(meaningTerms(text)).size <= SHORT_REPLY ||
    /^(?:yes|yeah|yep|yup|no|nope)\b/i.test(text);
  if (form !== undefined || !isShort || /[?？]$/.test(text)) return undefined;

  const before = lines
    .slice(Math.max(0, index - 20), index)
    .findLast(({ kind }) => kind === 'reply' || kind === 'call' || kind === 'prompt');
  if (before?.kind !== 'reply') return undefined;
  const end = before.text.slice(-800);
  const asked = linesOf(end)
    .flatMap(({ span }) => sentencesIn(end, span))
    .map((span) => end.slice(...span))
    .findLast((sentence) => /[?？]\**$/.test(sentence));
  return asked === undefined ? undefined : excerpt(asked, QUESTION_LENGTH);
}
