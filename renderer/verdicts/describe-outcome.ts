import { FILE_WAS_DELETED } from '../../shared/model.ts';
import { listOf, plural } from '../../shared/text.ts';
import type { FileEffect, Outcome } from '../../shared/views.ts';
import { shortPath } from '../text/format.ts';

const MOST_NAMED = 3;
const VERBS = { deleted: 'Deleted', written: 'Changed', unchanged: 'Nothing changes in' };

function distinct(names: string[]): string[] {
  return [...new Set(names)];
}

export function fileLabel({ path, checkout }: { path: string; checkout: string | null }): string {
  return checkout ? `${shortPath(path)} (${checkout})` : shortPath(path);
}

export function isChanged(file: FileEffect): boolean {
  return file.result === 'written' || file.result === 'deleted';
}

function pathsOf(labels: string[]): string {
  const paths = distinct(labels);
  return paths.length > MOST_NAMED ? plural(paths.length, 'file') : listOf(paths);
}

function describeLeft(file: FileEffect): string {
  const { readers, cause } = file;
  if (cause === FILE_WAS_DELETED) return `${fileLabel(file)} was not written: ${cause}.`;
  const fact =
    readers.length === 0
      ? `${fileLabel(file)} still has the old text`
      : `${listOf(readers)} still ${readers.length === 1 ? 'reads' : 'read'} the old text in ${fileLabel(file)}`;
  return cause ? `${fact}: ${cause.replace(/\.$/, '')}.` : `${fact}.`;
}

/** Who will get a verdict, and who goes on reading the old text. */
export function describeOutcome({ files, stillSaidIn }: Pick<Outcome, 'files' | 'stillSaidIn'>): {
  details: string[];
  warnings: string[];
} {
  const changed = files.filter(isChanged);
  const left = files.filter(({ result }) => result === 'skipped' || result === 'failed');
  const readers = distinct(changed.flatMap((file) => file.readers));

  const sentences = Object.entries(VERBS).flatMap(([result, verb]) => {
    const labels = files.filter((file) => file.result === result).map(fileLabel);
    return labels.length > 0 ? `${verb} ${pathsOf(labels)}.` : [];
  });
  if (readers.length > 0) sentences.push(`${listOf(readers)} will get it at the next start.`);
  const details = sentences.length > 0 ? [sentences.join(' ')] : [];

  const warnings = distinct(left.map(describeLeft));
  if (warnings.length > MOST_NAMED) {
    const rest = warnings.splice(MOST_NAMED);
    warnings.push(`The same goes for ${plural(rest.length, 'more file')}.`);
  }
  if (stillSaidIn.length > 0) {
    const places = stillSaidIn.map(({ file }) =>
      file ? `${shortPath(file.path)}:${file.line}` : 'another memory',
    );
    warnings.push(`The old text also stands in ${pathsOf(places)}.`);
  }
  return { details, warnings };
}
