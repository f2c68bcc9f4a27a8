/** Receipts and conversations as a person reads them. */
import type { Outputs } from '../shared/api.ts';
import {
  FATE_LABELS,
  FATES,
  type CompactionReceipt,
  type HistoryMatch,
} from '../shared/session-views.ts';
import { excerpt, listOf, plural, sizeOf } from '../shared/text.ts';
import { isTrim, triggerWords } from '../shared/triggers.ts';
import { linkTo, localTime, shortId } from './render.ts';

type Item = CompactionReceipt['items'][number];
type Detail = 'pending' | 'said' | 'everything';

const PENDING_SHOWN = 10;
const MARGIN = ' '.repeat(25);
const TITLES = { user: 'Said by you', agent: "Agent's notes", tool: 'Commands and files' };

function itemLines({ id, fate, pending, text, question, closest, note }: Item): string[] {
  const isWorthComparing = fate === 'changed' || fate === 'partial';
  const remarks = [
    question && `Asked: ${question}`,
    isWorthComparing && closest && `Closest: ${closest}`,
    fate !== 'kept' && fate !== 'unknown' && note,
  ];
  return [
    `  ${pending ? '!' : ' '} ${shortId(id)}  ${FATE_LABELS[fate].padEnd(9)}  ${excerpt(text, 110)}`,
    ...remarks.flatMap((remark) => (remark ? MARGIN + excerpt(remark, 110) : [])),
  ];
}

function headingOf({
  session,
  title,
  number,
  trigger,
  time,
  items,
  caveat,
  problem,
}: CompactionReceipt): string[] {
  const said = items.filter(({ kind }) => kind === 'user');
  const counts = FATES.flatMap((fate) => {
    const count = said.filter((item) => item.fate === fate).length;
    return count > 0 ? `${count} ${FATE_LABELS[fate].toLowerCase()}` : [];
  });
  return [
    [title, `compaction ${number}`, triggerWords(trigger), localTime(time), session]
      .filter(Boolean)
      .join(' · '),
    ...[
      said.length > 0 && `${plural(said.length, 'statement')} of yours: ${counts.join(', ')}.`,
      caveat,
      problem,
    ].flatMap((line) => (line ? `  ${line}` : [])),
  ];
}

export function receiptLines(receipts: CompactionReceipt[], detail: Detail): string[] {
  const latest = new Map(receipts.map((receipt) => [receipt.session, receipt]));
  // A window can slide with every turn, and its latest receipt has all that is pending.
  const shown = receipts.filter(
    (receipt) =>
      detail !== 'pending' || !isTrim(receipt) || latest.get(receipt.session) === receipt,
  );
  const hidden = receipts.length - shown.length;
  const lines = shown.flatMap((receipt) => {
    const pending =
      latest.get(receipt.session) === receipt ? receipt.items.filter((item) => item.pending) : [];
    const sections = Map.groupBy(receipt.items, ({ kind }) => kind);
    const body = {
      pending: () => [
        ...pending.slice(0, PENDING_SHOWN).flatMap(itemLines),
        ...(pending.length > PENDING_SHOWN
          ? [`    and ${pending.length - PENDING_SHOWN} more`]
          : []),
      ],
      said: () => (sections.get('user') ?? []).flatMap(itemLines),
      everything: () =>
        [...sections].flatMap(([kind, items]) => [
          `  ${TITLES[kind]}`,
          ...items.flatMap(itemLines),
        ]),
    };
    const link =
      latest.get(receipt.session) === receipt ? [linkTo('session', receipt.session)] : [];
    return [...headingOf(receipt), ...body[detail](), ...link.map((each) => `  ${each}`), ''];
  });
  if (hidden > 0)
    lines.push(`${plural(hidden, 'earlier trim')} left out. Name a session to see them.`, '');
  const hasPending = receipts.some(({ items }) => items.some(({ pending }) => pending));
  return hasPending
    ? [
        ...lines,
        '! is pending: "memoscope rescue ID" saves it, and "memoscope dismiss ID" lets it go.',
      ]
    : lines.slice(0, -1);
}

export function historyLines(matches: HistoryMatch[]): string[] {
  if (matches.length === 0) return ['Nothing matches.'];
  return matches.flatMap(({ time, speaker, harnessName, title, session, text }) => [
    `${localTime(time)}  ${speaker === 'person' ? 'You' : harnessName} in “${excerpt(title, 50)}” · ${session}`,
    `    ${excerpt(text, 330)}`,
  ]);
}

export function transcriptLines({ projects, problems }: Outputs['transcripts']): string[] {
  if (projects.length === 0) return ['No conversations were found.'];
  return [
    ...projects.map(({ name, folder, sessions, bytes, harnesses, isLeftOut, skippedLines }) => {
      const facts = [
        folder ?? name,
        plural(sessions, 'transcript'),
        listOf(harnesses),
        skippedLines > 0 && `${plural(skippedLines, 'line')} skipped`,
        isLeftOut && 'left out',
      ];
      return `${sizeOf(bytes).padStart(8)}  ${facts.filter(Boolean).join(' · ')}`;
    }),
    ...problems.map(({ path, cause }) => `Could not read ${path}: ${cause}.`),
  ];
}
