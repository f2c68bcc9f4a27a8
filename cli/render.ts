/** Results as a person reads them. */
import type { Failure } from '../shared/errors.ts';
import type { Link } from '../shared/links.ts';
import { actorLabel, UNREAD_CAUSES } from '../shared/model.ts';
import { excerpt, listOf, plural, withCommas } from '../shared/text.ts';
import type {
  FieldChange,
  FileEffect,
  InboxRow,
  Memory,
  MemoryDetail,
  MemoryPage,
  Outcome,
  Provenance,
} from '../shared/views.ts';

const ID_LENGTH = 8;

export function shortId(id: string): string {
  return id.slice(0, ID_LENGTH);
}

/** Here and not beside its parser, which every verb would then load. */
export function linkTo(kind: Link['kind'], id: string): string {
  return `memoscope://${kind}/${encodeURIComponent(id)}`;
}

export function localTime(iso: string): string {
  const date = new Date(iso);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 16)
    .replace('T', ' ');
}

function indented(text: string, margin = '    '): string[] {
  return text === '' ? [] : text.split('\n').map((line) => margin + line);
}

export function section(title: string, lines: string[]): string[] {
  return lines.length === 0 ? [] : ['', title, ...lines];
}

export function memoryLine({ id, status, type, name, text, file, isDiverged }: Memory): string {
  const place = file ? `  (${file.path}:${file.line}${isDiverged ? ', diverged' : ''})` : '';
  return `${shortId(id)}  ${status.padEnd(10)}  ${type.padEnd(10)}  ${excerpt(name && name !== text ? `${name}: ${text}` : text, 110)}${place}`;
}

export function pageLines({ memories, total }: MemoryPage, isSearch: boolean): string[] {
  if (total > 0) return memories.map(memoryLine);
  if (isSearch) return ['Nothing matches.'];
  return [
    'No such memories here. "memoscope scan ." reads this folder, and --all lists every project.',
  ];
}

export function pageRemark(
  { memories, total, hasMore, order }: MemoryPage,
  isSearch: boolean,
): string | undefined {
  if (memories.length >= total && !hasMore) return undefined;
  const how = isSearch && order === 'relevance' ? 'best' : 'newest';
  return `The ${how} ${memories.length} of ${hasMore ? 'over ' : ''}${withCommas(total)}. --limit shows more.`;
}

function changeLines(changes: FieldChange[]): string[] {
  return changes.flatMap(({ field, before, after }) => {
    const label = field === 'text' ? '' : `${field}: `;
    return [
      ...(before === null ? [] : indented(label + before, '    - ')),
      ...(after === null ? [] : indented(label + after, '    + ')),
    ];
  });
}

export function detailLines(memory: MemoryDetail): string[] {
  const flags = [
    memory.type,
    memory.status,
    memory.isChangedSinceApproval && 'changed since you approved',
    memory.scope.name,
  ];
  const fields = Object.entries(memory.fields).map(
    ([name, value]) =>
      `${name}: ${value}${memory.undeclaredFields.includes(name) ? '  (undeclared)' : ''}`,
  );
  const others = (memories: Memory[]): string[] =>
    memories.map((other) => `  ${memoryLine(other)}`);
  return [
    `${shortId(memory.id)}  ${flags.filter(Boolean).join(' · ')}`,
    '',
    ...(memory.name === null
      ? []
      : [memory.name + (memory.aliases.length > 0 ? ` (also ${listOf(memory.aliases)})` : '')]),
    ...[...(memory.textField === null ? [memory.text] : []), ...fields].flatMap((text) =>
      text.split('\n'),
    ),
    ...section(
      'In files',
      memory.placements.flatMap(({ path, line, checkout, readers, isDiverged, differences }) => [
        `  ${path}:${line}${checkout === null ? '' : ` in ${checkout}`}${readers.length > 0 ? `, read by ${listOf(readers)}` : ''}`,
        ...(isDiverged
          ? ['    Diverged: "reapply" writes your verdict into it, and "accept" takes a held edit.']
          : []),
        ...changeLines(differences),
      ]),
    ),
    ...section(
      'Held',
      memory.held.flatMap(({ actor, time, changes }) => [
        `  ${localTime(time)}  ${actorLabel(actor)}`,
        ...changeLines(changes),
      ]),
    ),
    ...section('Notes in a corrections section (author not proven)', others(memory.notes)),
    ...section('Refers to', others(memory.refersTo)),
    ...section(
      'Relations',
      memory.relations.map(({ label, direction, memory: { id, name, text } }) => {
        const other = `${excerpt(name ?? text, 70)} (${shortId(id)})`;
        return direction === 'out' ? `  this ${label} ${other}` : `  ${other} ${label} this`;
      }),
    ),
    ...section('Looks like', others(memory.lookAlikes)),
    ...section(
      'Timeline',
      memory.timeline.flatMap(
        ({ id, time, actor, summary, kind, commit, reason, changes, isStruck, canRevokeAlone }) => {
          const remarks = [
            kind === 'held' && 'held',
            isStruck && 'taken back',
            commit && `${commit.hash.slice(0, 7)} ${commit.subject}`,
            reason && `“${reason}”`,
            canRevokeAlone && `write ${id.slice(-ID_LENGTH)}`,
          ];
          return [
            `  ${localTime(time)}  ${[`${actorLabel(actor)} ${summary}`, ...remarks].filter(Boolean).join(' · ')}`,
            ...changeLines(changes),
          ];
        },
      ),
    ),
    '',
    linkTo('memory', memory.id),
  ];
}

export function provenanceLines({ chain, differs, deliveries }: Provenance): string[] {
  return [
    ...chain.flatMap(({ time, actor, summary, text }) => [
      `${localTime(time)}  ${actor} ${summary}`,
      ...indented(text),
    ]),
    ...section(
      'It differs from what you said. "correct --use-said" changes it to:',
      indented(differs?.statement ?? ''),
    ),
    ...section(
      'Where it went',
      deliveries.map(({ time, session, how, isInferred }) => {
        const facts = [
          session.harnessName,
          excerpt(session.title, 50),
          isInferred ? `probably ${how}` : how,
        ];
        return `  ${localTime(time)}  ${facts.join(' · ')}  ${linkTo('session', session.id)}`;
      }),
    ),
  ];
}

export function inboxLines(rows: InboxRow[]): string[] {
  if (rows.length === 0) return ['Nothing needs a decision.'];
  return rows.flatMap(({ id, label, text, question, actor, time, scope }) => {
    const lines = (question === undefined ? text : `${question}\n${text}`)
      .split('\n')
      .slice(0, 5)
      .map((line) => excerpt(line, 110));
    return [
      `${shortId(id)}  ${[label, actorLabel(actor), scope.name, localTime(time)].join(' · ')}`,
      ...indented(lines.join('\n'), ' '.repeat(ID_LENGTH + 2)),
    ];
  });
}

function diffLines({ hunks }: FileEffect): string[] {
  return hunks
    .slice(0, 20)
    .flatMap(({ before, after }) => [
      ...indented(before.trim(), '    - '),
      ...indented(after.trim(), '    + '),
    ]);
}

export function previewLines(effect: FileEffect): string[] {
  const { result, checkout, cause } = effect;
  const path = effect.path + (checkout === null ? '' : ` in ${checkout}`);
  if (cause !== null) return [`Could not write ${path}, because ${cause}.`];
  return [`Would ${result === 'deleted' ? 'delete' : 'write'} ${path}.`, ...diffLines(effect)];
}

function effectLines(effect: FileEffect): string[] {
  const { path, checkout, readers, result, cause } = effect;
  const file = path + (checkout === null ? '' : ` in ${checkout}`);
  if (result === 'unchanged') return [`Nothing changes in ${file}.`];
  if (result === 'written' || result === 'deleted') {
    const reach = readers.length > 0 ? ` ${listOf(readers)} will get this on the next load.` : '';
    return [`${result === 'deleted' ? 'Deleted' : 'Wrote'} ${file}.${reach}`, ...diffLines(effect)];
  }
  if (Object.values(UNREAD_CAUSES).includes(cause ?? ''))
    return [`Did not write ${file}, because ${cause}. The file still has the old text.`];
  const stale = readers.length > 0 ? ` ${listOf(readers)} will go on reading it as it is.` : '';
  return [`Did not write ${file}, because ${cause}.${stale}`];
}

export function outcomeLines({ summary, files, stillSaidIn, warning }: Outcome): string[] {
  const still = `${plural(stillSaidIn.length, 'other entry', 'other entries')} may still say the old text:`;
  return [
    `${summary}.`,
    ...files.flatMap(effectLines),
    ...(warning === undefined ? [] : [warning]),
    ...section(still, stillSaidIn.map(memoryLine)),
  ];
}

export function failureLines({ code, message, conflict }: Failure, argv: string[]): string[] {
  const versions = conflict
    ? [
        '  It was:',
        ...indented(conflict.shown),
        '  It is now:',
        ...indented(conflict.current ?? '(gone)'),
      ]
    : [];
  const waysOut = [
    code === 'secret' && 'Add --drop-secret to go ahead.',
    code === 'conflict' &&
      (argv.includes('undo')
        ? 'Add --keep-files to take back the verdict and leave the files.'
        : 'Run the command again if it still applies.'),
  ];
  return [`memoscope: ${message}`, ...versions, ...waysOut.filter((line) => line !== false)];
}
