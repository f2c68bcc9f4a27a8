/** Topic files that no index lists. */
import { basename, dirname, join, relative } from 'node:path';
import { excerpt } from '../../../shared/text.ts';
import { shownPath } from '../../files/records.ts';
import { HARNESSES } from '../../harnesses/index.ts';
import type { Detection, Examination, ExaminedFile } from '../../health/detection.ts';
import { spotIn } from '../../health/evidence.ts';
import type { ExaminedLoading } from '../examined.ts';
import { nameOf, type NameTest, type Unread } from './unread.ts';

export function orphans(
  examination: Examination,
  { files }: ExaminedLoading,
  isNamed: NameTest,
): Unread[] {
  return examination.files.flatMap((file): Unread[] => {
    if (file.shape !== 'topic' || /^readme\.md$/i.test(basename(file.realPath))) return [];
    const folder = dirname(file.realPath);
    const index = [folder, dirname(folder)]
      .map((each) => files.get(join(each, 'MEMORY.md')))
      .find(Boolean);
    // Where no harness expects an index, people may do without one.
    if (index ? index.error !== null : file.readers.length === 0) return [];
    if (isNamed(file) || (!index && examination.exists(join(folder, 'MEMORY.md')))) return [];
    return [
      {
        file,
        message: `No line in \`MEMORY.md\` points to ${nameOf(file)}, so agents do not know of it.`,
        evidence: index
          ? { label: 'Missing from', text: shownPath(index), file: spotIn(index) }
          : { label: 'Missing from', text: 'MEMORY.md, which does not exist' },
        fixes: index ? indexLineFix(file, index) : [],
      },
    ];
  });
}

function indexLineFix(topic: ExaminedFile, index: ExaminedFile): Detection['fixes'] {
  const [entry] = topic.entries;
  const end = index.lines.length;
  // A line past the cap would not be read either.
  const isFull = HARNESSES.some(({ indexCap }) => indexCap && end >= indexCap.lines);
  if (!entry || isFull || index.readOnlyCause) return [];
  const target = relative(dirname(index.realPath), topic.realPath).replaceAll('\\', '/');
  const title = excerpt(entry.name ?? target, 60).replace(/[[\]]/g, '');
  const summary = excerpt(entry.fields.description ?? entry.fields.text ?? '', 120);
  const line = `- [${title}](${/[\s()]/.test(target) ? `<${target}>` : target}) — ${summary}`;
  const { path, hash } = index;
  return [
    {
      label: 'Add its line to `MEMORY.md`',
      remedy: { kind: 'lines', file: { path, hash }, range: { start: end, end }, lines: [line] },
    },
  ];
}
