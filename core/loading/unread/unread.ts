import { basename, dirname, resolve } from 'node:path';
import type { Evidence } from '../../../shared/health-views.ts';
import { expandHome } from '../../environment.ts';
import type { Detection, Examination, ExaminedFile } from '../../health/detection.ts';
import { linkTargets } from '../../markdown/references.ts';

/** A file that does not reach the agent that it is for, and why. */
export interface Unread {
  file: ExaminedFile;
  message: string;
  evidence: Evidence;
  fixes?: Detection['fixes'];
}

/** Whether another memory file names the file, and so sends an agent to it. */
export type NameTest = (file: ExaminedFile) => boolean;

const BETWEEN_PATHS = /[^\p{L}\p{N}_.~/-]+/u;
const WIKI_LINK = /\[\[([^\]|#\n]{1,200})/g;

export function namesIn({ files, checkout, context }: Examination): NameTest {
  let named: Set<string> | undefined;
  const pathsIn = ({ lines, realPath, references }: ExaminedFile): string[] => {
    const text = lines.filter((line) => line.includes('.md') || line.includes('[[')).join('');
    const targets = [
      ...references.pointers,
      ...linkTargets(text),
      ...text.split(BETWEEN_PATHS).flatMap((word) => /^.*\.mdc?/.exec(word)?.[0] ?? []),
      // Chinese runs up to a name with no space.
      ...text.split(/[^\w.~/-]+/).flatMap((word) => /^.*\.mdc?/.exec(word)?.[0] ?? []),
      ...Array.from(text.matchAll(WIKI_LINK), ([, name]) => `${name}.md`),
    ];
    return [...new Set(targets)]
      .map((target) => expandHome(target, context.environment.home))
      .flatMap((target) => [resolve(dirname(realPath), target), resolve(checkout.root, target)])
      .filter((path) => path !== realPath);
  };
  return ({ realPath }) => (named ??= new Set(files.flatMap(pathsIn))).has(realPath);
}

export function nameOf({ realPath }: ExaminedFile): string {
  return `\`${basename(realPath)}\``;
}
