import { expect, test } from 'vitest';
import { parseLink } from './links.ts';

test('a link gives its kind and id', () => {
  const link = { kind: 'session', id: 'claude-code:0a1b/2' } as const;
  expect(parseLink('memoscope://session/claude-code%3A0a1b%2F2')).toEqual(link);
  expect(parseLink('memoscope://memory/0a1b/')).toEqual({ kind: 'memory', id: '0a1b' });
});

test.each([
  'memoscope://revoke/0a1b',
  'memoscope://memory/0a1b?approve',
  'memoscope://memory/0a1b/revoke',
  'memoscope://memory/',
  'memoscope://memory/%E0',
  'memoscope://memory/0a1b --flag',
  'https://memory/0a1b',
])('%s is no link', (text) => {
  expect(parseLink(text)).toBeUndefined();
});
