/** The licences of the packages whose code is in the bundles, which must travel with that code. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'rolldown';

const PACKAGE_FOLDER = /^[^\0].*[/\\]node_modules[/\\](?:@[^/\\]+[/\\])?[^/\\]+/;
const folders = new Set<string>();

export const notePackages: Plugin = {
  name: 'note-packages',
  renderChunk(_code, { moduleIds }) {
    for (const id of moduleIds) {
      const [folder] = PACKAGE_FOLDER.exec(id) ?? [];
      if (folder !== undefined) folders.add(folder);
    }
  },
};

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json')) as Record<string, string>;
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice|copying)/i.test(file));
  return [`${name} ${version} (${license})`, ...files.map(read)].join('\n\n');
}

export function writeNotices(path: string): void {
  const notices = [...new Set(Array.from(folders, noticeOf))].sort();
  writeFileSync(path, `${notices.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`);
}
