import type { Check, SettingsChange } from '../shared/agent-views.ts';

const ACTIONS = { created: 'Create', changed: 'Change', deleted: 'Delete' };

export function changeLines(changes: SettingsChange[]): string[] {
  return changes.flatMap(({ path, kind, diff }) => [
    `${ACTIONS[kind]} ${path}`,
    ...diff.split('\n'),
    '',
  ]);
}

export function checkLines(checks: Check[]): string[] {
  const groups = Map.groupBy(checks, ({ harness }) => harness ?? 'memoscope');
  return Array.from(groups).flatMap(([subject, group]) => [
    subject,
    ...group.flatMap(({ result, name, message, fix }) => [
      `  ${result.padEnd(9)}${name}: ${message}`,
      ...(fix === null ? [] : [`${' '.repeat(11)}${fix}`]),
    ]),
  ]);
}
