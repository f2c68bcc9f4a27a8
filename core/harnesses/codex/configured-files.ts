import { basename, join } from 'node:path';
import { orNothing, readText } from '../../disk.ts';
import type { Environment } from '../../environment.ts';
import { asTexts, type Json } from '../../json.ts';
import type { FileRule } from '../harness.ts';
import { codexHome, DOC_NAMES } from './paths.ts';

const KEY = 'project_doc_fallback_filenames';

/** In each folder, the first of these names counts if the usual ones are missing. */
export function fallbackNames(config: Json): string[] {
  return asTexts(config[KEY]).filter(
    (name) => name !== '' && name === basename(name) && !DOC_NAMES.includes(name),
  );
}

export async function configuredFiles(environment: Environment, root: string): Promise<FileRule[]> {
  const text = [join(root, '.codex'), codexHome(environment)]
    .map((folder) => readText(join(folder, 'config.toml')))
    .find((each) => each?.includes(KEY));
  if (text === undefined) return [];
  const { parse } = await import('@decimalturn/toml-patch');
  const names = fallbackNames(orNothing<Json>(() => parse(text)) ?? {});
  return names.map((name, index) => ({
    glob: `**/${name}`,
    unless: [...DOC_NAMES, ...names.slice(0, index)],
  }));
}
