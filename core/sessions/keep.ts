/** What of a conversation is kept: all of the talk, commands and edits, and excerpts of the rest. */
import { LIMITS } from '../limits.ts';
import { hideInBulk, labelledIfAlone } from '../secrets/bulk.ts';
import { clip } from './clip.ts';
import type { Call, SessionFacts, SessionRecord } from './records.ts';

const READS_MEMORY = new RegExp(
  [
    String.raw`(?:CLAUDE|AGENTS|GEMINI|MEMORY|handoff)[\w.]*\.md|\.mdc\b|\.(?:cursor|cline)rules`,
    String.raw`/(?:memory|memories|memory-bank|rules)(?:/(?:[\w./-]*\.md|\*\S*)?)?(?=["'\s]|$)`,
    String.raw`\bmemoscope(?:\.cjs)? +[a-z]`,
  ].join('|'),
);

const TYPED_RULE =
  /^(?=[A-Za-z][^\n]{10,400}$)[A-Za-z ,']*\b(?:I|we|you|please|never|always|don't|do not|must)\b.*/gim;
const LONGEST_SEARCHED = 2_000_000;

/** What one reading of a transcript remembers from batch to batch. It never reaches the disk. */
export interface Keeper {
  /** Shortens and redacts in place. */
  keep(facts: SessionFacts, records: SessionRecord[]): Promise<void>;
}

/** `fileNames` are those of the known memory files. `earlier` are the records just before. */
export function keeper(fileNames: string[], earlier: SessionRecord[]): Keeper {
  const readsMemory = ({ action, text, tool }: Call): boolean =>
    action === 'mcp'
      ? /memo/i.test(tool)
      : action !== 'edit' &&
        action !== 'agent' &&
        (READS_MEMORY.test(text) || fileNames.some((name) => text.includes(name)));
  const calls = new Map<string, { isShell: boolean; isRecall: boolean }>();
  const note = (call: Call): void =>
    void calls.set(call.callId, { isShell: call.action === 'shell', isRecall: readsMemory(call) });
  earlier.filter((record) => record.kind === 'call').forEach(note);
  const secrets = new Set<string>();
  let lastReply = earlier.flatMap((record) => (record.kind === 'reply' ? record.text : [])).at(-1);

  return {
    async keep(facts, records) {
      for (const record of records) {
        if (record.kind === 'call') note(record);
        if (record.kind === 'result') {
          const call = calls.get(record.callId);
          calls.delete(record.callId);
          if (call?.isRecall || listsMemory(record.text))
            record.recalledBy = call?.isShell ? 'shell' : 'tool';
        }
        const limit = limitOf(record);
        if (record.kind === 'prompt' && record.text.length > limit)
          record.text = clip(withoutLongPastes(record.text), limit);
        rewrite(record, (text) => clip(text, limit));
      }
      const texts = [facts.title ?? ''];
      for (const record of records) {
        rewrite(record, (text) => (texts.push(text), text));
        if (record.kind === 'reply') lastReply = record.text;
        if (record.kind === 'prompt' && record.text.length <= 200)
          texts.push(labelledIfAlone(record.text, record.question ?? lastReply));
      }
      const hide = await hideInBulk(texts, secrets);
      if (!hide) return;
      for (const record of records) rewrite(record, hide);
      facts.title &&= hide(facts.title);
    },
  };
}

/** What the person typed between two pastes would otherwise go with the middle of the message. */
function withoutLongPastes(message: string): string {
  const parts: string[] = [];
  let from = 0;
  for (const { 0: line, index } of message.slice(0, LONGEST_SEARCHED).matchAll(TYPED_RULE)) {
    parts.push(clip(message.slice(from, index), LIMITS.outputLength), line);
    from = index + line.length;
  }
  const rest = message.slice(from);
  return from === 0 ? message : parts.join('') + clip(rest, LIMITS.messageLength / 4);
}

/** A search of the whole project finds memory files too. */
function listsMemory(output: string): boolean {
  return output.length < LIMITS.recallLength && /(?:CLAUDE|AGENTS|MEMORY)\.md:/.test(output);
}

function limitOf(record: SessionRecord): number {
  switch (record.kind) {
    case 'result':
      return record.recalledBy ? LIMITS.recallLength : LIMITS.outputLength;
    case 'notice':
      return LIMITS.outputLength;
    case 'call':
      return record.action === 'other' ? LIMITS.outputLength : LIMITS.messageLength;
    default:
      return LIMITS.messageLength;
  }
}

function rewrite(record: SessionRecord, change: (text: string) => string): void {
  if (record.kind === 'compaction') {
    record.carriedTexts &&= record.carriedTexts.map(change);
    return;
  }
  record.text &&= change(record.text);
  if (record.kind === 'prompt') record.question &&= change(record.question);
  if (record.kind === 'load') record.path &&= change(record.path);
  if (record.kind === 'call') {
    record.added &&= change(record.added);
    record.removed &&= change(record.removed);
  }
}
