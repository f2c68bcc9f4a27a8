import { listOf, plural } from '../../shared/text.ts';
import type { FileEffect, Outcome } from '../../shared/views.ts';

const MOST_NAMED = 3;

function distinct(names: string[]): string[] {
  return [...new Set(names)];
}

export function fileLabel({ path, checkout }: { path: string; checkout: string | null }): string {
  return checkout ? `${path} (${checkout})` : path;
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
  const left = files.filter((file) => !isChanged(file));
  const readers = distinct(changed.flatMap((file) => file.readers));

  const details: string[] = [];
  if (changed.length > 0) {
    const reach = readers.length > 0 ? ` ${listOf(readers)} will get it at the next start.` : '';
    details.push(`Changed ${pathsOf(changed.map(fileLabel))}.${reach}`);
  }

  const warnings = distinct(left.map(describeLeft));
  if (warnings.length > MOST_NAMED) {
    const rest = warnings.splice(MOST_NAMED);
    warnings.push(`The same goes for ${plural(rest.length, 'more file')}.`);
  }
  if (stillSaidIn.length > 0) {
    const places = stillSaidIn.map(({ file }) =>
      file ? `${file.path}:${file.line}` : 'another memory',
    );
    warnings.push(`The old text also stands in ${pathsOf(places)}.`);
  }
  return { details, warnings };
}
