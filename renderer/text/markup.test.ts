import { expect, test } from 'vitest';
import { blocksOf, oneLine, revealed, spansOf } from './markup.ts';

test('code and bold are spans, and the rest is plain', () => {
  expect(spansOf('**Never** run `rm **` <b>')).toEqual([
    { style: 'bold', text: 'Never' },
    { style: 'plain', text: ' run ' },
    { style: 'code', text: 'rm **' },
    { style: 'plain', text: ' <b>' },
  ]);
});

test.each(['src/**/*.ts and lib/**/*.js', '**/a and **/b', 'an `unclosed span'])(
  '%s stays as written',
  (text) => {
    expect(spansOf(text)).toEqual([{ style: 'plain', text }]);
  },
);

test('a closed fence is a block, and an unclosed one stays text', () => {
  expect(blocksOf('Run:\n\n```sh\n  npm test\n```\n```\nopen')).toEqual([
    { isCode: false, text: 'Run:' },
    { isCode: true, text: '  npm test' },
    { isCode: false, text: '```\nopen' },
  ]);
});

test('an excerpt shows a code block as inline code, also when it is cut', () => {
  const text = 'Run:\n```sh\nnpm ci\nnpm test\n```';
  expect([oneLine(text, 40), oneLine(text, 13)]).toEqual([
    'Run: `npm ci npm test`',
    'Run: `npm ci…`',
  ]);
});

test('on one line, a link to a topic is its label', () => {
  expect(oneLine('[Outbox](outbox.md) and [site](https://x/a.md)', 80)).toBe(
    'Outbox and [site](https://x/a.md)',
  );
});

test('invisible characters are spelt out, but joiners are left alone', () => {
  expect(revealed('a\u202Eb\u{E0041} क्\u200Dष')).toBe('a‹U+202E›b‹U+E0041› क्\u200Dष');
});

test('control characters are spelt out, but tabs and line ends are left alone', () => {
  expect(revealed('\x1b[2J\x07\x7f\x9b\t\r\n')).toBe('‹U+001B›[2J‹U+0007›‹U+007F›‹U+009B›\t\r\n');
});
