/** What of a conversation is kept: all of the talk, commands and edits, and excerpts of the rest. */
import { LIMITS } from '../limits.ts';
import { hideInBulk } from '../secrets/bulk.ts';
import { clip } from './clip.ts';
import type { Call, SessionFacts, SessionRecord } from './records.ts';

const READS_MEMORY = new RegExp(
  [
    String.raw`(?:CLAUDE|AGENTS|GEMINI|MEMORY|handoff)[\w.]*\.md|\.mdc\b|\.(?:cursor|cline)rules`,
    String.raw`/(?:memory|memories|memory-bank|rules)(?:/(?:[\w./-]*\.md|\*\S*)?)?(?=["'\s]|$)`,
    String.raw`\bmemoscope(?:\.cjs)? +[a-z]`,
  ].join('|'),
);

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
        rewrite(record, (text) => clip(text, limit));
      }
      const texts = [facts.title ?? ''];
      for (const record of records) rewrite(record, (text) => (texts.push(text), text));
      const hide = await hideInBulk(texts, secrets);
      if (!hide) return;
      for (const record of records) rewrite(record, hide);
      facts.title &&= hide(facts.title);
    },
  };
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
