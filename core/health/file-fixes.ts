/** Fixes that change lines of a file and give no verdict. */
import type { Context } from '../context.ts';
import { randomId } from '../ledger/ids.ts';
import { MOVED_OUT } from '../loading/sections.ts';
import { trimmed, type Range } from '../markdown/lines.ts';
import { redactorFor } from '../secrets/redact.ts';
import type { Edit } from '../write-back/edits.ts';
import type { Rewording } from '../write-back/plain-lines.ts';
import { planFiles } from '../write-back/plan.ts';
import type { FilePlan } from '../write-back/rewrite.ts';
import type { FileVersion, Remedy } from './detection.ts';
import { withoutHidden } from './rules/hidden-text.ts';
import { withoutPlaceholders } from './rules/secret.ts';

type FileRemedy = Extract<Remedy, { file: FileVersion }>;

export async function planLines(
  context: Context,
  checkout: string,
  remedy: FileRemedy,
): Promise<FilePlan[]> {
  const plan = (
    { path, hash }: FileVersion,
    range: Range,
    reword: Rewording,
  ): Promise<FilePlan[]> => {
    const lineage = { slot: randomId(), memory: randomId() };
    const edit: Edit = { kind: 'lines', checkout, path, hash, range, reword, ...lineage };
    return planFiles(context, [edit]);
  };
  const { file, range } = remedy;
  switch (remedy.kind) {
    case 'lines':
      return plan(file, range, (_, { newline }) => remedy.lines.map((line) => line + newline));
    case 'remove-hidden':
      return plan(file, range, (lines) => lines.map(withoutHidden));
    case 'remove-secrets':
      return plan(file, range, (lines, { secrets }) =>
        lines.map((line) => withoutPlaceholders(redactorFor(line, secrets).hide(line))),
      );
    case 'move-section': {
      let section: string[] = [];
      const [source] = await plan(file, range, (lines, { newline }) => {
        const { end } = trimmed(lines, { start: 0, end: lines.length });
        section = lines.slice(0, end);
        const [heading = ''] = lines;
        const pointer = `${MOVED_OUT} \`${remedy.to}\`. Read it when you work on this.`;
        return [heading, newline, pointer + newline, ...lines.slice(end)];
      });
      const created = await plan(
        { path: remedy.to, hash: null },
        { start: 0, end: 0 },
        () => section,
      );
      return source ? [...created, { ...source, needs: created }] : [];
    }
  }
}
