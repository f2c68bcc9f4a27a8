import { resolve } from 'node:path';
import { claimsToBeArchive } from '../../core/archive/recognise.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import { PERSONAL } from '../../shared/model.ts';
import { EXPORT_FORMATS, type ExportFormat } from '../../shared/snapshot-views.ts';
import { listOf, plural, sizeOf } from '../../shared/text.ts';
import { importLines } from '../render-snapshots.ts';
import { confirm, printError } from '../terminal.ts';
import type { Verb } from '../verb.ts';
import { momentOf } from '../named-moment.ts';

function formatOf(typed = 'jsonl'): ExportFormat {
  const format = EXPORT_FORMATS.find(
    (each) => each === typed.toLowerCase().replace(/^md$/, 'markdown'),
  );
  if (format) return format;
  throw new MemoscopeError(
    'invalid',
    `There is no format "${typed}". The formats are ${listOf([...EXPORT_FORMATS])}.`,
  );
}

export const TRANSFER_VERBS: Verb[] = [
  {
    name: 'export',
    usage:
      '[ID…] --out PATH [--format F] [--as-of TIME] [--receipts] [--conversations] [--no-personal] [--force] [--project DIR] [--all]',
    summary: 'Write an archive (jsonl), or the memories as json, markdown or csv',
    async run(args, session) {
      const [asOf, receipts] = [args.one('as-of'), args.has('receipts')];
      const format = formatOf(args.one('format') ?? (receipts ? 'csv' : undefined));
      if (args.one('out') === '-')
        throw new MemoscopeError(
          'invalid',
          '--out takes a file. An export is never half written, which a pipe cannot promise.',
        );
      const scopes = await session.scopes(args);
      if (args.has('no-personal') && !scopes)
        throw new MemoscopeError('invalid', '--no-personal goes with one project, not with --all.');
      const kept = scopes?.filter((scope) => scope !== PERSONAL || !args.has('no-personal'));
      if (kept?.length === 0)
        throw new MemoscopeError(
          'not-found',
          'This folder is no project, so --no-personal leaves nothing. Give --project DIR.',
        );
      const value = await session.callCancellably('export', {
        out: resolve(args.one('out') ?? ''),
        format,
        scopes: kept,
        ids: args.positionals.length > 0 ? args.positionals : undefined,
        asOf: asOf === undefined ? undefined : await momentOf(session, asOf),
        receipts,
        conversations: args.has('conversations'),
        sparesOtherFiles: !args.has('force'),
      });
      const count = plural(
        value.count,
        value.unit,
        value.unit === 'memory' ? 'memories' : undefined,
      );
      const isMisnamed = !args.has('format') && !receipts && /\.(?:json|md|csv)$/i.test(value.path);
      return {
        value,
        lines: () => [`Wrote ${count} to ${value.path} (${sizeOf(value.bytes)}).`],
        remark: isMisnamed
          ? 'That is a jsonl archive, whatever its name. For another format, give --format.'
          : undefined,
      };
    },
  },
  {
    name: 'import',
    usage: 'PATH [--trust] [--dry-run] [--yes] [--project DIR] [--personal]',
    summary: "Merge an archive, or bring in another tool's memories. PATH - reads lines from stdin",
    async run(args, session) {
      const [typed = ''] = args.positionals;
      const source =
        typed === '-'
          ? {
              text: await (
                await import('../../core/importers/source-text.ts')
              ).readPipedText(process.stdin),
            }
          : { path: resolve(typed) };
      const isPreview = args.has('dry-run');
      // An archive brings its own projects, and the folder must not become a rival to one of them.
      const hasOwnScopes = source.path !== undefined && claimsToBeArchive(source.path);
      if (hasOwnScopes && args.has('personal'))
        throw new MemoscopeError(
          'invalid',
          'An archive keeps its own scopes, so --personal cannot apply.',
        );
      const isForProject = !hasOwnScopes && !args.has('personal');
      const checkout = isForProject
        ? await session.enterProject(args, { isWriting: !isPreview })
        : undefined;
      const input = {
        ...source,
        scope: checkout?.project,
        trust: args.has('trust'),
        folder: resolve(args.one('project') ?? '.'),
      };
      if (input.trust && !isPreview && hasOwnScopes && !args.has('yes')) {
        const preview = await session.call('previewImport', input);
        if (preview.erased > 0) printError(importLines(preview, true));
        if (preview.erased > 0 && !(await confirm('There is no undo.')))
          throw new MemoscopeError('refused', 'Nothing was imported. To let it erase, add --yes.');
      }
      const value = await session.callCancellably(isPreview ? 'previewImport' : 'import', input);
      const needsTrust = !args.has('trust') && value.verdicts + value.purges > 0;
      return {
        value,
        lines: () => [
          ...importLines(value, isPreview),
          ...(needsTrust ? ['If it is your own, add --trust.'] : []),
          ...(isPreview && isForProject && !checkout
            ? ['This folder is no project yet, so the preview counts against Personal.']
            : []),
          ...(isPreview ? ['Nothing was changed.'] : []),
        ],
      };
    },
  },
];
