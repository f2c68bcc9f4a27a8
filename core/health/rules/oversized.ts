/** Files that cost much of every session, or that bury their memory protocol. */
import { basename } from 'node:path';
import { sizeOf, withCommas } from '../../../shared/text.ts';
import { shownPath } from '../../files/records.ts';
import { loadingIn } from '../../loading/examined.ts';
import { sentText } from '../../loading/launch.ts';
import { outlineOf, sectionMove } from '../../loading/sections.ts';
import { tokensIn } from '../../recall/text.ts';
import type { Detection, Examination, ExaminedFile, Rule } from '../detection.ts';
import { spotIn } from '../evidence.ts';

const MOST_BYTES = 15 * 1024;
/** Nothing is buried under less than this. */
const SHALLOW_BYTES = 1000;

export const oversized: Rule = async (examination) => {
  const { files, loadings } = await loadingIn(examination);
  const loadedWhole = new Map<ExaminedFile, string>();
  for (const load of loadings.flatMap(({ loads }) => loads)) {
    const file = files.get(load.source.realPath);
    // Auto-memory's index has a cap of its own.
    if (!file || load.cut || file.path.includes('auto-memory:') || file.lines.length === 0)
      continue;
    loadedWhole.getOrInsertComputed(file, () => sentText(load));
  }
  const found = Array.from(loadedWhole, ([file, sent]) => examineFile(examination, file, sent));
  return (await Promise.all(found)).flat();
};

async function examineFile(
  examination: Examination,
  file: ExaminedFile,
  sent: string,
): Promise<Detection[]> {
  const bytes = Buffer.byteLength(sent);
  const isLarge = bytes > MOST_BYTES;
  if (!isLarge && (bytes < SHALLOW_BYTES || !/memor|记忆|記憶/i.test(sent))) return [];
  const outline = outlineOf(file.lines);
  const depth = outline.protocol?.bytesBefore ?? 0;
  const share = depth / Buffer.byteLength(file.lines.join(''));
  const late = depth > SHALLOW_BYTES && share > 1 / 3 ? outline.protocol : undefined;
  if (!isLarge && !late) return [];

  const name = `\`${basename(file.realPath)}\``;
  const size = `${sizeOf(bytes)}, about ${withCommas(tokensIn(sent))} tokens`;
  const evidence = [{ label: 'Loaded whole', text: size, file: spotIn(file) }];
  if (late) {
    const text = `Starts on line ${late.start + 1}, ${Math.round(share * 100)}% of the way down`;
    evidence.push({ label: 'Memory protocol', text, file: spotIn(file, late.start + 1) });
  }
  const isAbove = ({ end }: { end: number }): boolean => end <= (late?.start ?? 0);
  return [
    {
      rule: 'oversized',
      severity: 'warning',
      message: isLarge
        ? `${name} is ${sizeOf(bytes)}, and agents are sent all of it, needed or not.`
        : `The memory protocol in ${name} comes after its first third, where agents heed it less.`,
      text: shownPath(file),
      key: [file.path, file.hash ?? ''],
      file: spotIn(file, !isLarge && late ? late.start + 1 : 1),
      memories: [],
      evidence,
      fixes: await sectionMove(examination, file, outline, isLarge ? undefined : isAbove),
    },
  ];
}
