/** A reason that stands before its rule: "The hooks are slow, so …", "老代码报错太多，…". */
import type { Term, Token } from './terms.ts';
import { CUE } from './words/cues.ts';

const NOUN = /^(?:word|thing|attribute|scope|option|literal)$/;

/** In "A, so B", B is either the aim of the rule A, or the rule that follows from the fact A. */
export function leadsToARule(tokens: Token[], so: number): boolean {
  if (tokens[so - 1]?.role !== 'break' || isCommand(tokens.slice(0, so))) return false;
  const [first, second] = tokens.slice(so + 1);
  // "So that it builds" and "so we can see" give aims.
  return (
    (first?.spelling !== 'that' && !/^(?:can|could|won|will)$/.test(second?.spelling ?? '')) ||
    first?.spelling === 'you'
  );
}

/** Whether a statement's first clause only explains the next. */
export function isPremise(tokens: Token[], next: Token[] = []): boolean {
  if (!/^[,，;；]$/.test(next[0]?.spelling ?? '')) return false;
  if (tokens[0]?.role === 'because' || (CUE.citing.has(tokens[0]?.spelling) && tokens.length < 5))
    return true;
  return (
    (tokens.some(complains) || CUE.judging.has(tokens.at(-1)?.spelling)) &&
    !isCommand(tokens) &&
    !tokens.some(({ role, amount }) => role === 'when' || amount)
  );
}

/** In "barrel files are slow, so don't add them", the rule's object is the subject of its reason. */
export function handOverSubject(premise: Term[], rule: Term[]): void {
  const pronoun = rule.findIndex(({ spelling }) => /^(?:it|them|它|它们)$/.test(spelling));
  const start = CUE.article.has(premise[0]?.spelling) ? 1 : 0;
  const end = premise.findIndex(
    (token, index) =>
      index > start &&
      (!NOUN.test(token.role) ||
        complains(token) ||
        /[^s]s$/.test(premise[index - 1]?.spelling ?? '')),
  );
  if (pronoun < 0 || end < 0 || premise[0]?.role === 'purpose' || premise[0]?.role === 'because')
    return;
  rule.splice(pronoun, 1, ...premise.splice(start, end - start));
}

function complains({ spelling }: Token): boolean {
  return CUE.complaining.has(spelling) || spelling.startsWith('太');
}

function isCommand(tokens: Token[]): boolean {
  const [first] = tokens;
  if (!first) return false;
  if (tokens.some(({ spelling }) => CUE.commanding.has(spelling))) return true;
  if (first.spelling > '\u3000') return false;
  // "Builds are slow" opens with a noun, though the lists have it as a verb.
  const [, second] = tokens;
  if (
    first.role === 'thing' &&
    /^(?:it|them|the|every|each|all|your)$/.test(second?.spelling ?? '')
  )
    return true;
  const isVerb =
    /^(?:action|light|denial)$/.test(first.role) &&
    !/(?:[^s]s|ing|ed)$/.test(first.spelling) &&
    !tokens.slice(1, 4).some(({ spelling }) => CUE.copula.has(spelling));
  return isVerb || first.role === 'not' || /^(?:use|prefer|please|just|only)$/.test(first.spelling);
}
