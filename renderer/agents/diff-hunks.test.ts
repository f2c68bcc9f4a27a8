import { expect, test } from 'vitest';
import { hunksOf } from './diff-hunks.ts';

test('hunks lose their headers and the note about a final newline', () => {
  const diff = '@@ -1 +1,2 @@\n a\n+b\n@@ -9 +10 @@\n-c\n\\ No newline at end of file\n+d\n';
  expect(hunksOf(diff)).toEqual([
    [' a', '+b'],
    ['-c', '+d'],
  ]);
});

test('a line that only loses its comma stands beside its old self', () => {
  const diff = '@@ -1,4 +1,3 @@\n {\n-"model": 1,\n-"hooks": {}\n+"model": 1\n }\n';
  expect(hunksOf(diff)).toEqual([[' {', '-"model": 1,', '+"model": 1', '-"hooks": {}', ' }']]);
});
