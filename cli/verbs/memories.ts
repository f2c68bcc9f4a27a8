import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import { PERSONAL } from '../../shared/model.ts';
import { excerpt, withCommas } from '../../shared/text.ts';
import type { Arguments } from '../arguments.ts';
import { timeOf } from '../named-moment.ts';
import {
  detailLines,
  inboxLines,
  memoryLine,
  outcomeLines,
  pageLines,
  pageRemark,
  provenanceLines,
} from '../render.ts';
import type { Session } from '../session.ts';
import type { Result, Verb } from '../verb.ts';

const WHERE = '[--project DIR] [--all]';
const FILTERS = `[--type TYPE] [--status STATUS] [--as-of TIME] [--limit N] ${WHERE}`;
const SEARCH_RESULTS = 50;

/** `--content -` is standard input. */
export async function contentOf(args: Arguments): Promise<string | undefined> {
  const content = args.one('content');
  if (content !== '-') return content;
  const { causeOf, decode } = await import('../../core/files/text-file.ts');
  try {
    return decode(readFileSync(0)).text;
  } catch (error) {
    throw new MemoscopeError(
      'invalid',
      `Standard input cannot be used, because ${causeOf(error)}.`,
    );
  }
}

async function listing(args: Arguments, session: Session, search?: string): Promise<Result> {
  const asOf = args.one('as-of');
  const page = await session.call('list', {
    search,
    isCounted: false,
    type: args.one('type'),
    status: args.one('status') as Input<'list'>['status'],
    asOf: asOf === undefined ? undefined : await timeOf(session, asOf),
    limit: args.count('limit') ?? (search === undefined ? undefined : SEARCH_RESULTS),
    scopes: await session.scopes(args),
  });
  const isSearch = search !== undefined;
  // On stderr, so that a script's reader is told too, and its JSON stays a plain list.
  const remark = args.has('limit') && args.has('json') ? undefined : pageRemark(page, isSearch);
  return { value: page.memories, lines: () => pageLines(page, isSearch), remark };
}

async function history(args: Arguments, session: Session, search: string): Promise<Result> {
  const filter = ['type', 'status', 'as-of'].find((option) => args.has(option));
  if (filter)
    throw new MemoscopeError('invalid', `--${filter} is for memories, not for --history.`);
  const scopes = await session.scopes(args);
  const matches = await session.call('history', { search, scopes, limit: args.count('limit') });
  return {
    value: matches,
    lines: async () => (await import('../render-sessions.ts')).historyLines(matches),
  };
}

export const MEMORY_VERBS: Verb[] = [
  {
    name: 'add',
    usage:
      '--type TYPE --content TEXT [--name NAME] [--field K=V]… [--to FILE] [--personal] [--project DIR]',
    summary: 'Write a memory to the store, unreviewed, and with --to into a memory file too',
    async run(args, session) {
      const content = {
        type: args.one('type') ?? '',
        text: (await contentOf(args)) ?? '',
        name: args.one('name'),
        fields: args.fields(),
      };
      const checkout = await session.enterProject(args, { isWriting: true });
      const scope = args.has('personal') ? PERSONAL : (checkout?.project ?? PERSONAL);
      const file = args.one('to');
      const memory = await session.call('add', {
        scope,
        ...content,
        to:
          file === undefined || file.startsWith('~')
            ? file
            : resolve(args.one('project') ?? '.', file),
      });
      const { held } = memory;
      const reason = held?.reason ? ` (“${excerpt(held.reason, 200)}”)` : '';
      const notice = held && `Held for review, because the person ${held.cause} this${reason}.`;
      const lines = (): string[] => {
        if (!notice) return [memoryLine(memory)];
        return memory.status === 'revoked'
          ? [`${notice} Do not rely on it.`]
          : [`${notice} What stands:`, memoryLine(memory)];
      };
      return { value: memory, lines };
    },
  },
  {
    name: 'list',
    usage: FILTERS,
    summary: 'List memories, the latest change first',
    run: (args, session) => listing(args, session),
  },
  {
    name: 'search',
    usage: `WORDS… [--history] ${FILTERS}`,
    summary: 'Find the memories that have all the words, or with --history the messages',
    run: (args, session) =>
      (args.has('history') ? history : listing)(args, session, args.positionals.join(' ')),
  },
  {
    name: 'show',
    usage: 'ID',
    summary: "Show a memory's fields, files and timeline",
    async run(args, session) {
      await session.enterProject(args);
      const memory = await session.call('show', { id: args.positionals[0] ?? '' });
      return { value: memory, lines: () => detailLines(memory) };
    },
  },
  {
    name: 'why',
    usage: 'ID',
    summary: 'Show where a memory came from, and where it went',
    async run({ positionals: [id = ''] }, session) {
      const provenance = await session.call('why', { id });
      return { value: provenance, lines: () => provenanceLines(provenance) };
    },
  },
  {
    name: 'inbox',
    usage: `[--limit N] ${WHERE}`,
    summary: 'List what needs a decision, most important first',
    async run(args, session) {
      const { rows, total } = await session.call('inbox', {
        limit: args.count('limit'),
        scopes: await session.scopes(args),
      });
      const isCut = rows.length < total && !args.has('json');
      const remark = isCut ? `The first ${rows.length} of ${withCommas(total)}.` : undefined;
      return { value: rows, lines: () => inboxLines(rows), remark };
    },
  },
  {
    name: 'relate',
    usage: 'ID LABEL OTHER [--remove]',
    summary: 'Record how one memory relates to another, such as "depends on"',
    async run(args, session) {
      const [from = '', label = '', to = ''] = args.positionals;
      const outcome = await session.call('relate', { from, label, to, remove: args.has('remove') });
      return { value: outcome, lines: () => outcomeLines(outcome) };
    },
  },
];
