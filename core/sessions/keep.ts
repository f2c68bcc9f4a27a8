/** What of a conversation is kept: all of the talk, commands and edits, and excerpts of the rest. */
import { withCommas } from '../../shared/text.ts';
import { LIMITS } from '../limits.ts';
import { hideInBulk } from '../secrets/bulk.ts';
import type { Call, SessionFacts, SessionRecord } from './records.ts';

const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,10}-----[^]{0,20000}?(?:-----END [A-Z ]{0,40}-----|$)/g;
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

/** Keeps the start and the end. A cut never leaves part of a secret that could not be recognised. */
export function clip(whole: string, limit: number): string {
  const text = whole.includes('PRIVATE KEY') ? whole.replace(PRIVATE_KEY, '[redacted]') : whole;
  if (text.length <= limit) return text;
  const [start, end] = [text.slice(0, limit * 0.6), text.slice(-limit * 0.4)];
  const head = start.slice(0, Math.max(0, breakIn(start, 'last')));
  const tail = end.slice(breakIn(end, 'first') + 1 || end.length);
  const left = withCommas(text.length - head.length - tail.length);
  return `${head}\n[${left} characters left out]\n${tail}`.toWellFormed();
}

/** A line end near the cut, else the nearest character that no secret has. */
function breakIn(text: string, side: 'first' | 'last'): number {
  const line = side === 'first' ? text.indexOf('\n') : text.lastIndexOf('\n');
  const isNear = side === 'first' ? line < text.length / 2 : line > text.length / 2;
  if (line >= 0 && isNear) return line;
  if (side === 'first') return text.search(/[^!-~]/);
  let index = text.length - 1;
  while (index >= 0 && text.charAt(index) > ' ' && text.charAt(index) <= '~') index -= 1;
  return index;
}
