import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffWords } from './diff-words.ts';

function marked(before: string, after: string) {
  return diffWords(before, after)
    .map(({ kind, text }) => ({ same: text, removed: `[-${text}]`, added: `[+${text}]` })[kind])
    .join('');
}

test.each([
  ['Use yarn for scripts.', 'Use pnpm for scripts.', 'Use [-yarn][+pnpm] for scripts.'],
  [
    'Retry three more times.',
    'Retry only twice now.',
    'Retry [-three more times][+only twice now].',
  ],
  ['生产环境不调用网关', '测试环境不调用网关', '[-生产][+测试]环境不调用网关'],
  ['本番環境で実行する', '開発環境で実行する', '[-本番][+開発]環境で実行する'],
  ['हमेशा किताब पढ़ें', 'हमेशा किताबें पढ़ें', 'हमेशा [-किताब][+किताबें] पढ़ें'],
  ['', 'New.', '[+New.]'],
])('%s → %s', (before, after, expected) => {
  expect(marked(before, after)).toBe(expected);
});

test('a long rewrite falls back to whole lines', () => {
  const words = (prefix: string) =>
    Array.from({ length: 500 }, (_, index) => prefix + index).join(' ');
  expect(marked(`kept\n${words('a')}`, `kept\n${words('b')}`)).toBe(
    `kept\n[-${words('a')}][+${words('b')}]`,
  );
});

test('both texts can be read back from the pieces', async () => {
  const text = fc
    .array(fc.constantFrom('a', 'bb', ' ', '\n', '幂等', '.'))
    .map((parts) => parts.join(''));
  await fc.assert(
    fc.property(text, text, (before, after) => {
      const without = (kind: string) =>
        diffWords(before, after)
          .flatMap((piece) => (piece.kind === kind ? [] : piece.text))
          .join('');
      expect([without('added'), without('removed')]).toEqual([before, after]);
    }),
    { seed: 1 },
  );
});
