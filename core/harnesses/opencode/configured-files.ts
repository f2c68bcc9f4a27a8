import { join, posix } from 'node:path';
import { orNothing, readText } from '../../disk.ts';
import type { Environment } from '../../environment.ts';
import { asTexts } from '../../json.ts';
import type { FileRule } from '../harness.ts';
import { CONFIG_NAMES, configFolder } from './paths.ts';

/** The `instructions` lists of the person's settings and the project's. */
export async function configuredFiles(environment: Environment, root: string): Promise<FileRule[]> {
  const texts = [configFolder(environment), root, join(root, '.opencode')]
    .flatMap((folder) => CONFIG_NAMES.map((name) => readText(join(folder, name)) ?? ''))
    .filter((text) => text.includes('instructions'));
  if (texts.length === 0) return [];
  const { parseJsonSettings } = await import('../../agents/settings/json-text.ts');
  return texts
    .flatMap((text) => asTexts(orNothing(() => parseJsonSettings(text))?.instructions))
    .map((pattern) => ({ glob: posix.normalize(pattern) }));
}
