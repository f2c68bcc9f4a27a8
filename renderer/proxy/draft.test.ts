import { expect, test } from 'vitest';
import { DEFAULT_PROXY_PORT } from '../../shared/proxy-views.ts';
import { draftOf, readDraft } from './draft.ts';

const DRAFT = { ...draftOf(null), upstream: 'http://127.0.0.1:9000' };

test('options come back from their own draft', () => {
  const options = { ...DRAFT, port: 0, budget: 64_000, restore: true };
  expect(readDraft(draftOf(options))).toEqual(options);
});

test('empty fields mean the usual port and no budget', () => {
  const options = { ...DRAFT, port: DEFAULT_PROXY_PORT, budget: null };
  expect(readDraft({ ...DRAFT, port: ' ', budget: ' ' })).toEqual(options);
});

test.each(['64000', '64,000', ' 64 000 ', '64K'])('a budget can be typed as "%s"', (budget) => {
  expect(readDraft({ ...DRAFT, budget })).toMatchObject({ budget: 64_000 });
});

test.each([
  ['upstream', ' '],
  ['port', '65536'],
  ['port', '-1'],
  ['budget', '999'],
  ['budget', '1.5k'],
  ['budget', 'lots'],
])('the %s cannot be "%s"', (field, text) => {
  expect(readDraft({ ...DRAFT, [field]: text })).toContain(field);
});
