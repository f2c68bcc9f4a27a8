/** Files in a place, under a name or in an encoding that their harness does not read. */
import { join } from 'node:path';
import { listOf } from '../../../shared/text.ts';
import { readStart } from '../../disk.ts';
import { isOutside } from '../../files/records.ts';
import { INSTRUCTION_FILES } from '../../harnesses/file-names.ts';
import { HARNESSES } from '../../harnesses/index.ts';
import type { Mistake } from '../../harnesses/mistakes.ts';
import type { Examination, ExaminedFile } from '../../health/detection.ts';
import type { ExaminedLoading } from '../examined.ts';
import { nameOf, namesIn, type NameTest, type Unread } from './unread.ts';

/** Folders of files that are meant for other projects, or for no agent. */
const SPECIMENS =
  /(^|\/)[._]*(templates?|examples?|samples?|fixtures?|tests?|vendor|third[_-]party|archived?|backups?|disabled|presets?|starters?)_*\//i;

export function misencoded({ files }: Examination): Unread[] {
  return files.flatMap((file): Unread[] => {
    if (file.readers.length === 0 || file.shape !== 'entries') return [];
    // Neither byte of UTF-16's byte order mark is valid UTF-8.
    const isUtf16 = file.error === null && readStart(file.realPath, 2) === '\ufffd\ufffd';
    if (!isUtf16 && !file.error?.includes('save it as UTF-8')) return [];
    const encoding = isUtf16 ? 'is UTF-16' : 'is not UTF-8';
    return [
      {
        file,
        message: `${nameOf(file)} ${encoding}, so it reaches ${listOf(file.readers)} garbled.`,
        evidence: { label: 'Encoding', text: 'Harnesses read UTF-8 only. Save it as that.' },
      },
    ];
  });
}

/** An agent that was in a subfolder took the protocol's `docs/memory` to be there. */
export function strays(examination: Examination): Unread[] {
  const { files } = examination;
  const folderOf = ({ path }: ExaminedFile): string | undefined =>
    isOutside(path) ? undefined : /^(.+)\/docs\/memory\/[^/]+$/.exec(path)?.[1];
  const candidates = files.filter((file) => folderOf(file) && !SPECIMENS.test(file.path));
  if (candidates.length === 0) return [];
  const protocols = files
    .filter(({ readers }) => readers.length > 0)
    .map(({ reach, lines }) => ({
      reach,
      lines: lines.filter((line) => line.includes('docs/memory')),
    }))
    .filter(({ lines }) => lines.length > 0);
  // Strays that name each other are no nearer to an agent.
  const pointing = files.filter((file) => file.readers.length > 0 || !folderOf(file));
  const isNamed = namesIn({ ...examination, files: pointing });

  return Array.from(Map.groupBy(candidates, folderOf)).flatMap(([folder = '', group]) => {
    const isIntended = protocols.some(
      ({ reach, lines }) =>
        reach === folder ||
        lines.some(
          (line) => line.includes(`${folder}/docs/memory`) || /[*>}]\/docs\/memory/.test(line),
        ),
    );
    return group
      .filter((file) => !isIntended && file.readers.length === 0 && !isNamed(file))
      .map((file) => ({
        file,
        message: `${nameOf(file)} is in \`${folder}/docs/memory\`, where nothing sends an agent.`,
        evidence: { label: 'Belongs in', text: "docs/memory, at the project's root" },
      }));
  });
}

export async function misplaced(
  examination: Examination,
  { loadings }: ExaminedLoading,
  isNamed: NameTest,
): Promise<Unread[]> {
  const { files } = examination;
  const loaded = new Set(
    loadings.flatMap(({ loads }) => loads.map(({ source }) => source.realPath)),
  );
  const read = files.filter(({ realPath }) => loaded.has(realPath));
  const unread = files.filter(
    ({ path, realPath }) => !loaded.has(realPath) && !isOutside(path) && !SPECIMENS.test(path),
  );
  if (unread.length === 0) return [];
  const tests = await Promise.all(HARNESSES.flatMap((harness) => harness.mistakes?.() ?? []));
  const readPaths = read.map(({ path }) => path);
  let known: Set<string> | undefined;

  return unread.flatMap((file): Unread[] => {
    const mistake = [
      miscased(examination, file),
      ...tests.map(({ mistakeOf }) => mistakeOf(file, readPaths)),
    ].find((each) => each && (file.readers.length === 0 || each.isMistakenForOwn));
    if (!mistake) return [];
    const keys = (known ??= new Set(read.flatMap(({ entries }) => entries.map(({ key }) => key))));
    // The source that a loaded file is generated from is not lost.
    if (file.entries.every(({ key }) => keys.has(key)) || isNamed(file)) return [];
    const message = `${nameOf(file)} is not loaded, because ${mistake.cause}.`;
    return [{ file, message, evidence: { label: 'Belongs in', text: mistake.place } }];
  });
}

function miscased(examination: Examination, { path, readers }: ExaminedFile): Mistake | undefined {
  const place = INSTRUCTION_FILES.find((name) => name.toLowerCase() === path.toLowerCase());
  if (place === undefined || readers.length > 0) return undefined;
  // It exists where the file system ignores case.
  const isFound = examination.exists(join(examination.checkout.root, place));
  return isFound ? undefined : { cause: 'its name must be in capitals here', place };
}
