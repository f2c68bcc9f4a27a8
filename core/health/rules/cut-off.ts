/** What lies past a harness's cap. */
import { basename, dirname } from 'node:path';
import { excerpt, plural } from '../../../shared/text.ts';
import { shownPath } from '../../files/records.ts';
import type { Load } from '../../harnesses/load-rules.ts';
import { loadingIn } from '../../loading/examined.ts';
import { launchIn } from '../../loading/launch.ts';
import { outlineOf, sectionMove } from '../../loading/sections.ts';
import type { Detection, Examination, ExaminedFile, Rule } from '../detection.ts';
import { quoted, spotIn } from '../evidence.ts';

type Cut = NonNullable<Load['cut']> & { reader: string };

const MOST_QUOTED = 10;
/** What a moved section leaves behind: its heading and a pointer. */
const POINTER_BYTES = 300;

export const cutOff: Rule = async (examination) => {
  const { shelf, files, loadings } = await loadingIn(examination);
  const cuts = new Map<ExaminedFile, Cut>();
  for (const { harness, loads } of loadings) {
    // A shared cap leaves less room the deeper the harness starts.
    const folders = new Set(harness.sharesCap ? shelf.projectFiles.map(dirname) : []);
    const deeper = [...folders].flatMap(
      (folder) => launchIn(shelf, harness, folder, 'start').loads,
    );
    for (const { source, cut } of [...loads, ...deeper]) {
      const file = files.get(source.realPath);
      if (file && cut) cuts.getOrInsert(file, { ...cut, reader: harness.name });
    }
  }
  const found = Array.from(cuts, ([file, cut]) => detectionOf(examination, file, cut));
  return (await Promise.all(found)).flat();
};

async function detectionOf(
  examination: Examination,
  file: ExaminedFile,
  { index, cause, reader, excessBytes }: Cut,
): Promise<Detection[]> {
  const lost = examination.claims.filter(
    ({ place }) => place?.file === file && place.entry.end > index,
  );
  const [first] = lost;
  if (!first) return [];
  const name = `\`${basename(file.realPath)}\``;
  const count = plural(lost.length, 'memory', 'memories');
  const spot = spotIn(file, index + 1);
  const makesRoom = ({ bytes }: { bytes: number }): boolean =>
    bytes - POINTER_BYTES >= (excessBytes ?? Infinity);
  return [
    {
      rule: 'cut-off',
      severity: 'error',
      message: `${reader} stops reading ${name} at line ${index + 1}, and misses ${count}.`,
      text: excerpt(first.text, 200),
      key: [file.path, ...lost.map(({ text }) => text)],
      file: spot,
      memories: [...new Set(lost.map(({ memory }) => memory))],
      evidence: [
        { label: 'Cap', text: `${shownPath(file)} is cut because ${cause}.`, file: spot },
        ...lost.slice(0, MOST_QUOTED).map((claim) => quoted('Never read', claim)),
      ],
      fixes: await sectionMove(examination, file, outlineOf(file.lines), makesRoom),
    },
  ];
}
