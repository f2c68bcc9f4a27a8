import { PERSONAL } from '../shared/model.ts';
import {
  DIFFERENCES,
  type Comparison,
  type Differing,
  type ImportReport,
  type PastImport,
  type PurgeReport,
  type ReversalPlan,
  type Snapshots,
  type Version,
} from '../shared/snapshot-views.ts';
import { excerpt, listOf, plural, withCommas } from '../shared/text.ts';
import { localTime, previewLines, section, shortId } from './render.ts';

const TITLES = {
  added: 'Added',
  changed: 'Changed',
  revoked: 'Revoked or removed',
  reviewed: 'Reviewed',
};
const EFFECTS = { revoke: 'Would revoke', revert: 'Would change back', restore: 'Would restore' };

const NAMES_SHOWN = 5;

function memories(count: number): string {
  return plural(count, 'memory', 'memories');
}

function versionLine({ id, status, name, text }: Version): string {
  return `  ${shortId(id)}  ${status.padEnd(10)}  ${excerpt(name ? `${name}: ${text}` : text, 110)}`;
}

function differingLines(memory: Differing): string[] {
  const side = (sign: string, field: string, value: string | null): string[] =>
    value === null
      ? []
      : [`      ${sign} ${field === 'text' ? '' : `${field}: `}${excerpt(value, 200)}`];
  return [
    versionLine(memory),
    ...memory.changes.flatMap(({ field, before, after }) => [
      ...side('-', field, before),
      ...side('+', field, after),
    ]),
  ];
}

export function comparisonLines(comparison: Comparison): string[] {
  const lines = DIFFERENCES.flatMap((kind) =>
    section(
      `${TITLES[kind]} (${withCommas(comparison.totals[kind])})`,
      comparison[kind].flatMap(differingLines),
    ),
  );
  return lines.length > 0 ? lines.slice(1) : ['No differences.'];
}

export function reversalLines({ memories: shown, total, files }: ReversalPlan): string[] {
  if (total === 0) return ['Nothing to change.'];
  return [
    ...[...Map.groupBy(shown, ({ effect }) => effect)].flatMap(([effect, own]) => [
      `${EFFECTS[effect]} ${memories(own.length)}:`,
      ...own.flatMap(differingLines),
    ]),
    ...(total > shown.length ? [`And ${withCommas(total - shown.length)} more.`] : []),
    ...files.filter(({ result }) => result !== 'unchanged').flatMap(previewLines),
    'Nothing was changed.',
  ];
}

function fewOf(names: string[]): string {
  return names.length > NAMES_SHOWN ? plural(names.length, 'project') : listOf(names);
}

export function importLines(report: ImportReport, isPreview: boolean): string[] {
  const { source, events, added, updated, scopes, samples, notes } = report;
  if (events === 0) return [`The store already has all of this ${source}.`, ...notes];
  const gains = [
    added > 0 && memories(added),
    updated > 0 && `history for ${memories(updated)}`,
  ].filter((part) => part !== false);
  const places = fewOf(scopes.map(({ name }) => name));
  const homeless = fewOf(scopes.filter(({ hasFolder }) => !hasFolder).map(({ name }) => name));
  const sampleLine = ({ type, name, text }: ImportReport['samples'][number]): string =>
    `  ${type.padEnd(10)}  ${excerpt(name && name !== text ? `${name}: ${text}` : text, 110)}`;
  return [
    `This ${source} ${isPreview ? 'would add' : 'added'} ${listOf(gains) || plural(events, 'event')}${places && ` in ${places}`}.`,
    ...(isPreview ? samples.map(sampleLine) : []),
    ...notes,
    ...(homeless
      ? [
          `No folder is known yet for ${homeless}. A clone finds its project by itself, and --all lists them all.`,
        ]
      : []),
  ];
}

export function unfinishedRemark({ imports, purges }: Snapshots): string | undefined {
  const lines = imports.filter(({ isFinished }) => !isFinished).map(unfinishedLine);
  if (purges.some(({ isFinished }) => !isFinished))
    lines.push(
      'A purge is unfinished, so its text may still be on disk. Run "memoscope scan" to finish it.',
    );
  return lines.join('\n') || undefined;
}

function unfinishedLine({ path, time, trust, scope }: PastImport): string {
  const options = [trust && '--trust', scope === PERSONAL && '--personal'].filter(Boolean);
  const way = [
    `Import ${path ?? 'the same lines'} again`,
    scope !== null && scope !== PERSONAL && 'in the same project',
    options.length > 0 && `with ${options.join(' ')}`,
  ]
    .filter(Boolean)
    .join(' ');
  return `The import of ${localTime(time)} is unfinished. ${way} to finish it.`;
}

export function purgeLines(report: PurgeReport, isDone: boolean): string[] {
  const {
    kind,
    title,
    sessions,
    quotingMemories,
    quotingSessions,
    keptMemories,
    backups,
    outside,
  } = report;
  // Afterwards, their text is not to be printed again.
  const otherLine = (memory: Version): string =>
    `${isDone ? `  ${shortId(memory.id)}  ${memory.status} ${memory.type}` : versionLine(memory)}  (${memory.scope.name})`;
  const parts = [
    report.memories > 0 && memories(report.memories),
    sessions > 0 && plural(sessions, 'session'),
  ];
  const whole = listOf(parts.filter((part) => part !== false));
  return [
    isDone
      ? `Purged the ${kind}${whole && whole !== `1 ${kind}` ? `: ${whole}` : ''}.`
      : `This erases the ${kind} “${excerpt(title, 80)}” for good${whole && `: ${whole}`}.`,
    ...(quotingSessions > 0
      ? [
          `${kind === 'session' ? 'All that it shares' : 'Its text'} ${isDone ? 'was' : 'is'} blanked in ${plural(quotingSessions, 'other conversation')}.`,
        ]
      : []),
    ...(backups > 0
      ? [
          `One new backup ${isDone ? 'took' : 'takes'} the place of ${plural(backups, 'older one')}.`,
        ]
      : []),
    ...(report.damagedStores > 0
      ? [`The damaged store that a recovery set aside ${isDone ? 'was' : 'is'} deleted too.`]
      : []),
    ...section('Among them, because they say it too:', report.emptiedMemories.map(otherLine)),
    ...section(
      `These ${isDone ? 'lost' : 'lose'} the versions that quote it:`,
      quotingMemories.map(otherLine),
    ),
    ...section('What it wrote to memory stays:', keptMemories.map(versionLine)),
    ...section(
      'These are not erased, and still hold it:',
      outside.map((file) => `  ${file.path} (${file.kind})`),
    ),
  ];
}
