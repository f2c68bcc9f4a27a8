import { expect, test } from 'vitest';
import { COMMAND_NAMES, COMMANDS } from './catalog.ts';
import { chordOf } from './keys.ts';

const PLAIN = {
  code: '',
  ctrlKey: false,
  metaKey: false,
  altKey: false,
  shiftKey: false,
  isComposing: false,
};

test.each([
  ['a capital', { key: 'R', shiftKey: true }, 'shift+r'],
  ['Caps Lock', { key: 'R' }, 'r'],
  ['Command', { key: 'k', metaKey: true }, 'mod+k'],
  ['a sign that needs Shift', { key: '/', shiftKey: true }, '/'],
  ['a sign that needs AltGr', { key: '[', ctrlKey: true, altKey: true }, '['],
  ['the browser’s own tab key', { key: '1', ctrlKey: true }, 'mod+1'],
  ['a Cyrillic layout', { key: 'о', code: 'KeyJ' }, 'j'],
  ['Enter that ends a composition', { key: 'Enter', isComposing: true }, null],
  ['a key that starts one', { key: 'Process', code: 'KeyR' }, null],
])('%s', (_, press, chord) => {
  expect(chordOf({ ...PLAIN, ...press })).toBe(chord);
});

test('a key has two commands only where no pane offers both', () => {
  const keys = new Set(Object.values(COMMANDS).flatMap((command) => command.keys));
  const owners = [...keys].map((key) =>
    COMMAND_NAMES.filter((name) => COMMANDS[name].keys.includes(key)),
  );
  expect(owners.filter((names) => names.length > 1)).toEqual([
    ['restore', 'rollBack'],
    ['rescue', 'share'],
    ['handoff', 'fix'],
  ]);
});
