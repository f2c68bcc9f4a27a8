import { globSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { expect, test } from 'vitest';
import { HARNESSES } from './index.ts';

const ROOT = resolve(import.meta.dirname, '../..');
const IDS = HARNESSES.map(({ id }) => id);
const SOURCES = globSync('{shared,core,cli,electron,renderer}/**/*.{ts,tsx}', { cwd: ROOT })
  .map((path) => path.replaceAll(sep, '/'))
  .filter((path) => !/\.test\.tsx?$|\/testing\//.test(path));

const textOf = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const ownerOf = (path: string) => IDS.find((id) => path.startsWith(`core/harnesses/${id}/`));

function importsOf(path: string) {
  return Array.from(textOf(path).matchAll(/\b(?:from |import\(?\s*)'(\.[^']*)'/g), ([, target]) =>
    relative(ROOT, resolve(ROOT, dirname(path), target!)).replaceAll(sep, '/'),
  );
}

test('every folder with a harness is listed, under its own name', () => {
  const folders = globSync('*/index.ts', { cwd: import.meta.dirname }).map(dirname);
  expect(folders.sort()).toEqual(IDS.toSorted());
});

test("only the list imports from a harness's folder", () => {
  const importers = SOURCES.filter((path) =>
    importsOf(path).some((target) => ![undefined, ownerOf(path)].includes(ownerOf(target))),
  );
  expect(importers).toEqual(['core/harnesses/all.ts']);
});
