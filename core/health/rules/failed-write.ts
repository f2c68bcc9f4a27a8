/** An agent tried to write a memory, was refused or failed, and never made it good. */
import { excerpt } from '../../../shared/text.ts';
import { MAIN_FILES, stemOf } from '../../harnesses/file-names.ts';
import { HARNESSES } from '../../harnesses/index.ts';
import { failureOfCall } from '../../provenance/writer.ts';
import { memorySaying } from '../../receipts/saved.ts';
import { recordAt } from '../../sessions/passage.ts';
import { harnessName, IS_SHOWN, sessionById } from '../../sessions/read.ts';
import type { Call } from '../../sessions/records.ts';
import { IS_WRITE, TRACES, type Trace } from '../../sessions/traces.ts';
import { bansOn, lookUp } from '../../state/read.ts';
import { textKey } from '../../text/keys.ts';
import { fileNameOf } from '../../text/paths.ts';
import { linesOf } from '../../text/sentences.ts';
import { meaningTerms, shareOf } from '../../text/terms.ts';
import type { Detection, Examination } from '../detection.ts';
import { RECENT_WRITE_MS } from '../freshness.ts';

const CALLS = 300;
const STEMS = [...new Set(MAIN_FILES.map(stemOf)), 'MEMORY', 'handoff'];
const MEMORY_FILE = new RegExp(
  [
    String.raw`(?:${STEMS.map((stem) => RegExp.escape(stem)).join('|')})(?:\.\w+)?\.md\b`,
    String.raw`\bmemory/[^\s'"]*\.md`,
    ...HARNESSES.flatMap(({ memoryPath }) => memoryPath?.source ?? []),
  ].join('|'),
  'i',
);
const MEMORY_COMMAND = /\bmemoscope\S*\s+add\b|(?:memo\w*|remember\w*)\.(?:sh|py|[cm]?[jt]s)\b/i;
/** Where the words are in a command or in a tool's arguments. */
const PAYLOADS = [
  /<<-?\s*['"]?(?<mark>\w+)['"]?.*\n(?<words>[^]*?)\n\s*\k<mark>\b/g,
  /"(?:text|content)": ?"(?<words>(?:[^"\\]|\\.)+)"/g,
  /"(?<words>(?:[^"\\]|\\.)+)"/g,
  /'(?<words>[^']+)'/g,
];

export function failedWrite({ context: { store }, checkout, files }: Examination): Detection[] {
  const names = new Set(files.map(({ path }) => fileNameOf(path)));
  const traces = store.all<Trace>(
    `${TRACES} WHERE ${IS_WRITE} AND time > ? AND scope = ? AND ${IS_SHOWN} ORDER BY time DESC LIMIT ${CALLS}`,
    Date.now() - RECENT_WRITE_MS,
    checkout.project,
  );
  const isOfMemory = (words: string): boolean =>
    MEMORY_FILE.test(words) || words.split(/[\s/\\'"]/).some((word) => names.has(word));
  const later: Set<string>[] = [];

  return traces.flatMap((trace): Detection[] => {
    if (trace.way === 'edit' && !isOfMemory(trace.path ?? '')) return [];
    const call = recordAt(store, trace.seq, trace.record);
    if (call?.kind !== 'call' || !writesMemory(call, isOfMemory)) return [];
    const statements = statementsIn(call);
    const terms = new Set(meaningTerms(statements.join('\n')));
    // Agents try again at once, often in other words. Only the last try counts.
    const isRetried = later.some((others) => shareOf(terms, others) >= 0.6);
    later.push(terms);
    const failure = isRetried ? undefined : failureOfCall(store, { ...trace, call });
    const isKnown = (text: string): boolean => {
      const key = textKey(trace.scope, text);
      return (
        lookUp(store, key).length + bansOn(store, key).length > 0 ||
        memorySaying(store, trace.scope, { text }) !== undefined
      );
    };
    const unsaved = failure === undefined ? [] : statements.filter((text) => !isKnown(text));
    if (failure === undefined || unsaved.length === 0) return [];

    const text = unsaved.join('\n');
    const agent = harnessName(sessionById(store, trace.session)?.harness ?? '');
    const jump = { session: trace.session, record: trace.record };
    const said = {
      kind: 'call' as const,
      time: trace.time,
      summary: 'tried to save it',
      text: excerpt(text, 600),
      jump,
    };
    const isDenied = /denied|permission|reject|not allowed|doesn't want|blocked|sandbox/i.test(
      failure,
    );
    const mayBeSaved = text.length <= 2000 && !text.includes('[redacted');
    return [
      {
        rule: 'failed-write',
        severity: 'warning',
        message: `${agent} tried to save this, and ${isDenied ? 'was denied' : 'the call failed'}. No memory has it.`,
        text: excerpt(text, 400),
        key: [text],
        memories: [],
        evidence: [
          {
            label: `${agent} tried`,
            text: excerpt(call.action === 'shell' ? call.text : text, 600),
            jump,
          },
          { label: 'Result', text: excerpt(failure, 400) },
        ],
        fixes: mayBeSaved
          ? [{ label: 'Save it to the store', remedy: { kind: 'save', text, said } }]
          : [],
      },
    ];
  });
}

function writesMemory(
  { action, text, tool }: Call,
  isOfMemory: (words: string) => boolean,
): boolean {
  if (action === 'mcp')
    return /remember|memo.*(?:add|create|store|save|write)|(?:add|create|store|save|write).*memo/i.test(
      tool,
    );
  if (action === 'edit') return true;
  const target = /(?:>>?|\btee(?: -a)?) *(\S+)/g;
  return (
    MEMORY_COMMAND.test(text) ||
    [...text.matchAll(target)].some(([, path = '']) => isOfMemory(path))
  );
}

/** The lines that the call would have added. */
function statementsIn({ action, text, added = '', removed = '' }: Call): string[] {
  const source = action === 'shell' ? text : added;
  const payloads = PAYLOADS.values()
    .map((pattern) => Array.from(source.matchAll(pattern), ({ groups }) => groups?.words ?? ''))
    .find((found) => found.some((words) => meaningTerms(words).length >= 2));
  const words =
    action === 'edit' || !payloads
      ? added.replace(/^---\n[^]*?\n---\n/, '')
      : payloads
          .join('\n')
          .replaceAll('\\n', '\n')
          .replace(/\\(["`$])/g, '$1');
  return linesOf(words)
    .filter(({ isHeading, isCode }) => !isHeading && !isCode)
    .map(({ span }) => words.slice(...span))
    .filter((line) => meaningTerms(line).length >= 2 && !removed.includes(line))
    .slice(0, 50);
}
