import { MemoscopeError } from '../../shared/errors.ts';
import type { Finding } from '../../shared/health-views.ts';
import { PERSONAL } from '../../shared/model.ts';
import { excerpt, plural } from '../../shared/text.ts';
import { outcomeLines, previewLines } from '../render.ts';
import type { Verb } from '../verb.ts';

function findingLines({ id, severity, rule, message, text, file, fixes }: Finding): string[] {
  const where = file ? `${file.path}:${file.line}` : 'in the store';
  const indent = ' '.repeat(10);
  return [
    `${id.slice(0, 8)}  ${severity} · ${rule} · ${where}`,
    `${indent}${message}`,
    `${indent}> ${excerpt(text, 160)}`,
    ...fixes.map(
      (label, index) => `${indent}Fix${fixes.length > 1 ? ` ${index + 1}` : ''}: ${label}`,
    ),
    '',
  ];
}

export const HEALTH_VERBS: Verb[] = [
  {
    name: 'check',
    usage: '[--project DIR] [--all]',
    summary: 'Find stale, conflicting and unread memories. It exits 1 if any is an error',
    async run(args, session) {
      if (!args.has('all')) await session.enterProject(args, { isWriting: true });
      const health = await session.call('check', { scopes: await session.scopes(args) });
      const { findings, errorCount, total, skipped } = health;
      const tally = `${plural(errorCount, 'error')}, ${plural(total - errorCount, 'warning')}.`;
      const advice = 'Use "memoscope fix ID" or "memoscope dismiss ID".';
      return {
        value: findings,
        lines: () =>
          total === 0
            ? ['Nothing found.']
            : [...findings.flatMap(findingLines), `${tally} ${advice}`],
        remark:
          skipped.map(({ scope, cause }) => `${scope.name}: ${cause}`).join('\n') || undefined,
        isFailure: errorCount > 0,
      };
    },
  },
  {
    name: 'fix',
    usage: 'ID [--choice N] [--dry-run] [--drop-secret]',
    summary: "Carry out a finding's fix, or with --dry-run show it",
    async run(args, session) {
      await session.enterProject(args);
      const choice = Math.max(0, (args.count('choice') ?? 1) - 1);
      const input = { id: args.positionals[0] ?? '', choice, dropSecret: args.has('drop-secret') };
      if (args.has('dry-run')) {
        const plan = await session.call('previewFix', input);
        return {
          value: plan,
          lines: () => [...plan.files.flatMap(previewLines), 'Nothing was changed.'],
        };
      }
      const outcome = await session.call('fix', input);
      const isFailure = outcome.files.some(({ result }) => result === 'failed');
      return { value: outcome, lines: () => outcomeLines(outcome), isFailure };
    },
  },
  {
    name: 'share',
    usage: 'ID [--with HARNESS] [--personal] [--project DIR]',
    summary: "Copy a memory into another harness's file, or move it to personal or to a project",
    async run(args, session) {
      if (['with', 'personal', 'project'].filter((name) => args.has(name)).length !== 1)
        throw new MemoscopeError('invalid', 'Give one of --with, --personal and --project.');
      const checkout = await session.enterProject(args, { isWriting: args.has('project') });
      const scope = args.has('personal')
        ? PERSONAL
        : args.has('project')
          ? checkout?.project
          : undefined;
      const id = args.positionals[0] ?? '';
      const outcome = await session.call('share', { id, harness: args.one('with'), scope });
      const isFailure = outcome.files.some(({ result }) => result === 'failed');
      return { value: outcome, lines: () => outcomeLines(outcome), isFailure };
    },
  },
];
