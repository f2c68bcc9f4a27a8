/** Divides a message into statements, leaving out what was pasted into it. */
import type { Span } from '../../shared/session-views.ts';
import { linesOf, sentencesIn } from '../text/sentences.ts';
import { meaningTerms } from '../text/terms.ts';

const MACHINE_LINE = new RegExp(
  [
    String.raw`^at (?:\S+ )?\(?\S+:\d+|^at [\w.$<>]+(?: \(.*\))?$|^File ".*", line \d|^Traceback \(`,
    String.raw`^\[?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:|^\[?\d\d:\d\d:\d\d|^\[?(?:TRACE|DEBUG|INFO|WARN|WARNING|ERROR|FATAL|FAIL|PASS)\b`,
    String.raw`^\S+\.\w{1,4}:\d+|^(?:\S+ @ |\S+@)\S+:\d+|^[\w.]*(?:Error|Exception|Warning|error|warning)(?: \w+|\[\w+\])?:|^npm (?:ERR|WARN|error|warn|notice)`,
    String.raw`^[$❯➜%✓✔✗✖×⎿│├└╭╰|+=@]|^(?:GET|POST|PUT|DELETE) /|^(?:diff --git|index [\da-f]+\.\.|--- )`,
    String.raw`[{[(]$|^[}\])]|[)'"\]];$|^"[^"]*": |^<\/?[\w:-]+[^>]*>(?:$|.*>$)|^(?:\/\/|\/\*)|^\[\d[\d,]* characters left out\]$`,
    String.raw`^(?:import|export|const|let|var|def|func|return) .*[=;({'"]`,
  ].join('|'),
);
/** Log lines and tags start as these do, and so do rules: "DEBUG must never be true". */
const RULE_IN_DISGUISE =
  /^(?:(?:TRACE|DEBUG|INFO|WARN|WARNING|ERROR|FATAL|FAIL|PASS|\$|@\w+) (?:[a-z]+ ){0,2}(?:must|should|(?:is|are) (?:always|never|only))\b|(?:warning:|<(?:important|rules?|critical|note)>) ?(?:never|always|do not|don't)\b)/i;
const STACK_FRAME = /^at \S+(?: \(.*\))?$|^\S+ @ \S+:\d+|^\S*@\S+:\d+/;
const TAG = /^(<\w+>).*?(<\/\w+>)?$/;
/** Where a paste begins in the middle of a line. */
const PASTE_START =
  /\s(?:Uncaught |Traceback \(|\w*(?:Error|Exception|Warning): |\[[A-Z]\w+\] [A-Z])/;
/** A sentence that opens so says nothing without the one before it. */
const LEANS_BACK = /^(?:this|that|it|it's|that's|they|which|because|otherwise|so that|or)\b/i;
/** An exception, or "Never do that in production", however long. */
const QUALIFIES =
  /^(?:but )?(?:except|unless|only (?:if|when)|(?:never|do not|don't) (?:do|follow) (?:that|this|it))\b/i;
const RUN_ON = / [-–—] /g;
const RUN_ON_LENGTH = 160;
const ADDED_REQUEST = /, (?=(?:can|could|would) (?:you|we) )/g;
/** This many lines that start alike were written by a program. */
const LOG_LINES = 30;
const SHORT = 4;
const JOINED_LENGTH = 240;

export function statementSpans(text: string): Span[] {
  const lines = linesOf(text);
  const isPasted = lines.map(({ span, isCode }) => isCode || isMachineText(text.slice(...span)));
  const shapes = lines.map(({ span }) =>
    text.slice(span[0], Math.min(span[1], span[0] + 24)).replace(/\d+/g, '0'),
  );
  const alike = Map.groupBy(shapes, (shape) => shape);
  const lineAt = (index: number): string => text.slice(...(lines[index]?.span ?? [0, 0]));
  // An error's message can run on for a line before its stack trace starts.
  const isMessageOfTrace = (index: number): boolean =>
    STACK_FRAME.test(lineAt(index + 1)) &&
    !/\n\s*\n/.test(text.slice(lines[index]?.span[1], lines[index + 1]?.span[0])) &&
    lineAt(index).search(PASTE_START) < 0 &&
    !/[:：]$/.test(lineAt(index)) &&
    !isSpoken(lineAt(index));
  const isInLog = (index: number): boolean =>
    ((alike.get(shapes[index] ?? '')?.length ?? 0) >= LOG_LINES &&
      !isSpoken(shapes[index] ?? '')) ||
    isMessageOfTrace(index) ||
    (Boolean(isPasted[index - 1] && isPasted[index + 1]) &&
      !lines[index + 1]?.isCode &&
      !isSpoken(lineAt(index)));

  return lines.flatMap(({ span, isHeading, isCode }, index) => {
    const line = text.slice(...span);
    const isCaption = isHeading && meaningTerms(line).length < SHORT && !isSpoken(line);
    if (isCode || isCaption || isInLog(index)) return [];
    const paste = isPasted[index + 1] || isPasted[index] ? line.search(PASTE_START) : -1;
    const own = paste > 0 ? line.slice(0, paste) : line;
    if (isMachineText(own)) return [];
    const [, opening = '', closing = ''] = (RULE_IN_DISGUISE.test(own) && TAG.exec(own)) || [];
    const words: Span = [span[0] + opening.length, span[0] + own.length - closing.length];
    const sentences = joined(text, sentencesIn(text, words)).flatMap((sentence) =>
      thoughtsIn(text, sentence),
    );
    return sentences.filter((sentence) => saysSomething(text.slice(...sentence)));
  });
}

/** "Ground rules:" only announces what follows. */
function saysSomething(sentence: string): boolean {
  const isCaption = /[:：]\**$/.test(sentence) && meaningTerms(sentence).length < 3;
  return !isCaption && /[\p{L}\p{N}]/u.test(sentence);
}

/** People run thoughts together with a dash, and add a request with a comma. */
function thoughtsIn(text: string, [start, end]: Span): Span[] {
  const sentence = text.slice(start, end);
  const breaks = sentence.length > RUN_ON_LENGTH ? [...sentence.matchAll(RUN_ON)] : [];
  const thoughts: Span[] = [];
  let from = 0;
  for (const { 0: separator, index } of [...breaks, ...sentence.matchAll(ADDED_REQUEST)].sort(
    (a, b) => a.index - b.index,
  )) {
    const least = separator.startsWith(',') ? 1 : SHORT;
    const sizes = [sentence.slice(from, index), sentence.slice(index)].map(
      (part) => meaningTerms(part).length,
    );
    if (Math.min(...sizes) < least) continue;
    thoughts.push([start + from, start + index]);
    from = index + separator.length;
  }
  return [...thoughts, [start + from, end]];
}

function isSpoken(line: string): boolean {
  return /\b(?:I|we|you|please|let's|never|always|don't)\b/i.test(line);
}

function isMachineText(line: string): boolean {
  if (MACHINE_LINE.test(line)) return !RULE_IN_DISGUISE.test(line);
  // Words in backticks, addresses and paths are part of a sentence.
  const prose = line.slice(0, 400).replace(/`[^`]*`|\bhttps?:\S+|\*\*/g, '');
  const symbols = prose.match(/[{}[\]<>=|\\_$^~\d\t]| {3}/g)?.length ?? 0;
  return prose.length > 24 && symbols > prose.length * 0.25;
}

function joined(text: string, sentences: Span[]): Span[] {
  const statements: Span[] = [];
  for (const [start, end] of sentences) {
    const last = statements.at(-1);
    const sentence = text.slice(start, end);
    const leansBack =
      QUALIFIES.test(sentence) ||
      (LEANS_BACK.test(sentence) && meaningTerms(sentence).length < SHORT);
    const followsNothing = last && meaningTerms(text.slice(...last)).length === 0;
    if (last && end - last[0] <= JOINED_LENGTH && (leansBack || followsNothing)) last[1] = end;
    else statements.push([start, end]);
  }
  return statements;
}
