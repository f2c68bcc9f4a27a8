/** Follows a call back through its turn, and a subagent's parents, to what the person said. */
import { excerpt } from '../../shared/text.ts';
import type { Origin, TrailStep } from '../ledger/session-events.ts';
import type { Store } from '../ledger/store.ts';
import { plainPath } from '../memories/steps.ts';
import { itemsOf, type Item } from '../receipts/items.ts';
import { quoteOf } from '../receipts/quote.ts';
import { outlineOf, type Line, type Outline } from '../sessions/outline.ts';
import { sessionIdOf } from '../sessions/passage.ts';
import { sessionById, type Session } from '../sessions/read.ts';
import { textOf } from '../state/fields.ts';
import { differenceFrom, sourceOf } from './source.ts';
import { newLineOf, type Change, type Writer } from './writer.ts';

const TEXT_LENGTH = 600;
const DEEPEST = 8;

/** A session up to the call that wrote, or that started the subagent that did. */
interface Leg {
  session: Session;
  outline: Outline;
  end: number;
}

export function trailOf(
  store: Store,
  session: Session,
  writer: Writer,
  change: Change,
): Pick<Origin, 'trail' | 'differs'> | undefined {
  const outline = outlineOf(store, session);
  const end = outline.lines.findIndex(
    ({ id }) => id === (outline.twins.get(writer.record) ?? writer.record),
  );
  if (end < 0) return undefined;
  const legs = legsOf(store, { session, outline, end });
  const [root] = legs as [Leg];
  const before = root.outline.lines.slice(0, root.end);

  const text = change.previous ? newLineOf(change) : textOf(change.observation.fields);
  const statements = statementsOf(root).filter(({ sayings: [first] }) => first.index < root.end);
  const source = sourceOf(text, statements, root.end);
  const latest = before.findLast(
    (line) => line.kind === 'prompt' && !root.outline.abandoned.has(line),
  );
  const where = `in “${root.session.title}”`;
  const said = source
    ? [saidStep(source, `said ${where}`, root.end)]
    : stepFor(latest, 'prompt', `last said ${where}`);

  const tasks = legs
    .filter((leg) => leg.session.parent !== null)
    .flatMap((leg) =>
      stepFor(
        leg.outline.lines.slice(0, leg.end).findLast(({ kind }) => kind === 'task'),
        'task',
        'asked a subagent',
      ),
    );
  const turn = outline.lines
    .slice(Math.max(0, end - 12), end)
    .findLast(({ kind }) => kind === 'reply' || kind === 'prompt' || kind === 'task');
  return {
    trail: [
      ...said,
      ...tasks,
      ...stepFor(turn?.kind === 'reply' ? turn : undefined, 'turn', 'replied'),
      callStep(writer, change),
    ],
    differs: source && differenceFrom(source, text, statements),
  };
}

const statementsByOutline = new WeakMap<Outline, Item[]>();

function statementsOf({ outline, session }: Leg): Item[] {
  return statementsByOutline.getOrInsertComputed(outline, () =>
    itemsOf(outline, session.scope, 'user'),
  );
}

/** From the person's own session down. It starts lower where a parent is missing. */
function legsOf(store: Store, leg: Leg, depth = 0): Leg[] {
  const child = leg.session;
  const session = depth < DEEPEST ? sessionById(store, child.parent) : undefined;
  if (!session) return [leg];
  const outline = outlineOf(store, session);
  const { lines } = outline;
  const started = lines.findIndex((line) =>
    line.kind === 'call'
      ? line.callId === child.parentCall
      : line.kind === 'result' &&
        line.subagent !== undefined &&
        sessionIdOf(session.harness, line.subagent) === child.id,
  );
  const end =
    started >= 0 ? started : lines.findLastIndex(({ time }) => time <= child.startedAt) + 1;
  return [...legsOf(store, { session, outline, end }, depth + 1), leg];
}

function stepFor(line: Line | undefined, kind: TrailStep['kind'], summary: string): TrailStep[] {
  if (!line || !('text' in line)) return [];
  const jump = { session: line.session, record: line.id };
  return [{ kind, summary, time: line.time, text: excerpt(line.text ?? '', TEXT_LENGTH), jump }];
}

export function saidStep(
  { sayings, question, kind, text: own }: Item,
  summary: string,
  before = Infinity,
): TrailStep {
  const { line, span } = sayings.findLast(({ index }) => index < before) ?? sayings[0];
  const { text, focus } =
    kind === 'tool' || !('text' in line)
      ? quoteOf(own, [0, own.length])
      : quoteOf(line.text ?? '', span);
  const isPlan = line.kind === 'prompt' && line.form === 'plan';
  return {
    kind: kind === 'user' ? 'prompt' : 'turn',
    summary: isPlan
      ? summary.replace('said', 'approved a plan')
      : question
        ? `${summary}, to “${question}”`
        : summary,
    time: line.time,
    text,
    focus,
    jump: { session: line.session, record: line.id },
  };
}

function callStep({ call, session, record, time }: Writer, change: Change): TrailStep {
  const { observation } = change;
  const file = observation.kind === 'entry' ? plainPath(observation.place.path) : '';
  const [summary, text] =
    call.action === 'edit'
      ? [`edited ${file}`, newLineOf(change)]
      : call.action === 'shell'
        ? ['ran a command', call.text]
        : [`called ${call.tool}`, call.added ?? ''];
  const shown = text.length > TEXT_LENGTH ? `${text.slice(0, TEXT_LENGTH).toWellFormed()}…` : text;
  return { kind: 'call', summary, time, text: shown, jump: { session, record } };
}
