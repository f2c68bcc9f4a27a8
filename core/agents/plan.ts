/** Works out what connecting or disconnecting does to one file. It writes nothing. */
import { dirname } from 'node:path';
import { firstMissing } from '../disk.ts';
import { hashOf } from '../files/text-file.ts';
import type { Footprint } from './connections.ts';
import type { Launcher } from './launcher.ts';
import { withoutSecrets } from './settings/diff.ts';
import { readSettingsFile, type Write } from './settings/disk.ts';
import { draftOf, splice, type Draft } from './settings/draft.ts';
import type { SettingsFile } from './settings/settings-file.ts';

export interface FilePlan extends Write {
  file: SettingsFile;
}

export function planAddition(file: SettingsFile): FilePlan & { draft: Draft } {
  const before = readSettingsFile(file.path);
  const draft = draftOf(before.text ?? '');
  file.add(draft);
  return { file, before, after: draft.text, draft };
}

export function planRemoval(file: SettingsFile, footprint: Footprint | undefined): FilePlan {
  const before = readSettingsFile(file.path);
  if (before.text === null) return { file, before, after: null };
  const draft = draftOf(before.text);
  if (footprint?.undo && footprint.hash === fingerprint(before.text)) {
    for (const step of footprint.undo) splice(draft, ...step);
  } else {
    file.remove(draft, footprint?.emptySections ?? []);
  }
  const isCreated = footprint?.isCreated ?? (draft.text === '' && before.text !== '');
  return { file, before, after: isCreated && file.isVacant(draft.text) ? null : draft.text };
}

/** Connecting again builds on the earlier footprint, so that the way back leads to the start. */
export async function footprintOf(
  { file, before, draft }: ReturnType<typeof planAddition>,
  earlier: Footprint | undefined,
  launcher: Launcher,
): Promise<Footprint> {
  const text = before.text ?? '';
  const hash = fingerprint(draft.text);
  if (earlier && text === draft.text) return earlier;

  const replaced = draft.undo.map(([, , old]) => old).join('\n');
  const undo = (await withoutSecrets(replaced, file.parse(text))) === replaced && draft.undo;
  if (earlier?.hash === fingerprint(text)) {
    return {
      ...earlier,
      hash,
      undo: undo && earlier.undo ? [...undo, ...earlier.undo] : undefined,
    };
  }
  if (namesLauncher(text, launcher)) {
    return { isCreated: false, emptySections: [], ...earlier, hash, undo: undefined };
  }
  return {
    hash,
    undo: undo || undefined,
    isCreated: before.text === null,
    madeFolder: firstMissing(dirname(before.target)),
    emptySections: file.emptySections?.(text) ?? [],
  };
}

function namesLauncher(text: string, launcher: Launcher): boolean {
  return [launcher.path, launcher.line()].some((name) =>
    text.includes(JSON.stringify(name).slice(1, -1)),
  );
}

function fingerprint(text: string): string {
  return hashOf(Buffer.from(text));
}
