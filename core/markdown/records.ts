/** A record is a heading followed by `key: value` lines. */
import type { Block } from './blocks.ts';
import { trimmed } from './lines.ts';
import type { Span } from './span.ts';

export interface RecordBody {
  /** By label, in the file's order. */
  spans: Map<string, Span>;
  /** The label whose value is the memory's text. */
  textField: string;
  blockCount: number;
}

const KEY_LINE =
  /^([-*+][ \u00a0]+)?(\*\*|__)?(\p{L}[\p{L}\p{M}\p{N} _/-]{0,27}?)(?:\2 ?(?:：|:(?=\s|$|\P{ASCII}))|[:：]\2(?<=[*_]))[ \t]*/u;

export const DECISION_KEY = /^(decision|choice|决策|决定|結論|结论|決定)$/i;
export const DATE_KEY = /^(date|日期|时间|日付|दिनांक)$/i;
const MAIN_KEY = /^(text|rule|lesson|summary|content|solution|fix|规则|教训|内容|解决方案)$/i;
const LABEL_KEY = /^(status|author|owner|tags|id|type|状态|作者|负责人|标签|ステータス|状態)$/i;
const SUPPORT_KEY =
  /^(context|background|reason|rationale|consequences?|impact|背景|原因|理由|影响|影響)$/i;
/** These open a sentence. They do not name a field. */
const ADMONITION =
  /^(important|note|warning|critical|caution|never|always|tip|example|todo|注意|重要|例如)$/i;

function isRecordWord(key: string): boolean {
  return [DECISION_KEY, DATE_KEY, MAIN_KEY, LABEL_KEY, SUPPORT_KEY].some((words) =>
    words.test(key),
  );
}

function keyOf(
  line: string | undefined,
): { key: string; prefix: string; indent: string } | undefined {
  if (line === undefined || !/[:：]/.test(line.slice(0, 40))) return undefined;
  const [prefix, marker = '', , label] = KEY_LINE.exec(line) ?? [];
  const key = label?.trim();
  if (prefix === undefined || key === undefined) return undefined;
  if (key.split(' ').length > 4 || ADMONITION.test(key)) return undefined;
  return { key, prefix, indent: ' '.repeat(marker.length) };
}

/** Reads the record at the start of a section's blocks, if there is one. */
export function readRecord(lines: string[], section: Block[]): RecordBody | undefined {
  const kind = section[0]?.kind;
  if (kind !== 'paragraph' && kind !== 'item') return undefined;
  const keyOfBlock = (block: Block): string | undefined =>
    block.kind === kind ? keyOf(lines[block.start])?.key : undefined;
  const [first] = section;
  if (!first || keyOfBlock(first) === undefined) return undefined;

  const blocks = recordBlocks(lines, section, keyOfBlock);
  const spans = spansOf(lines, blocks, kind);
  const keys = [...spans.keys()];
  // A list such as "- Frontend: React" is a list of facts, unless it uses a record's words.
  const isRecord = kind === 'item' ? keys.filter(isRecordWord).length >= 2 : keys.length >= 2;
  // Labels that repeat, or that introduce lists, are how prose is organised.
  const isProse =
    !keys.some((key) => DECISION_KEY.test(key) || DATE_KEY.test(key) || LABEL_KEY.test(key)) &&
    (hasRepeats(section.flatMap((block) => keyOfBlock(block) ?? [])) ||
      blocks.some((block) => block.kind !== kind));
  if (!isRecord || isProse) return undefined;

  const textField =
    keys.find((key) => key === 'text') ??
    keys.find((key) => DECISION_KEY.test(key)) ??
    keys.find((key) => MAIN_KEY.test(key)) ??
    keys.find((key) => !DATE_KEY.test(key) && !LABEL_KEY.test(key));
  return textField === undefined ? undefined : { spans, textField, blockCount: blocks.length };
}

function hasRepeats(keys: string[]): boolean {
  return new Set(keys).size < keys.length;
}

/** A block without a key belongs to the value above it only if that value was waiting for it. */
function recordBlocks(
  lines: string[],
  section: Block[],
  keyOfBlock: (block: Block) => string | undefined,
): Block[] {
  const keys = section.map(keyOfBlock);
  const lastRecordWord = keys.findLastIndex((key) => key !== undefined && isRecordWord(key));
  const seen = new Set<string>();
  const count = section.findIndex((block, index) => {
    const key = keys[index];
    if (key !== undefined) return seen.size === seen.add(key).size;
    const above = section[index - 1];
    if (!above || block.kind === 'rule' || block.kind === 'stamped') return true;
    const isAwaited = /[:：](\*\*|__)?\s*$/.test(lines[above.end - 1] ?? '');
    const continuesList =
      keys[index - 1] === undefined && block.kind !== 'paragraph' && above.kind !== 'paragraph';
    return !(isAwaited || continuesList || block.kind === 'code' || index < lastRecordWord);
  });
  return count < 0 ? section : section.slice(0, count);
}

function spansOf(lines: string[], blocks: Block[], kind: Block['kind']): Map<string, Span> {
  const spans = new Map<string, Span>();
  let current: Span | undefined;
  for (const block of blocks) {
    for (let line = block.start; line < block.end; line += 1) {
      const found = block.kind === kind ? keyOf(lines[line]) : undefined;
      if (found && !spans.has(found.key)) {
        current = { start: line, end: line + 1, prefix: found.prefix, indent: found.indent };
        spans.set(found.key, current);
      } else if (current) current.end = line + 1;
    }
  }
  for (const [key, span] of spans) {
    if (lines[span.start]?.slice(span.prefix.length).trim()) continue;
    const below = trimmed(lines, { start: span.start + 1, end: span.end });
    if (below.start === below.end) spans.delete(key);
    else
      spans.set(key, {
        ...span,
        ...below,
        prefix: /^\s*/.exec(lines[below.start] ?? '')?.[0] ?? '',
        keyLine: span.start,
      });
  }
  return spans;
}
