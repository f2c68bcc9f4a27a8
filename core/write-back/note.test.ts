import { expect, test } from 'vitest';
import { keywordsOf } from './note.ts';

test.each([
  ['Always run the database migrations when you can.', 'database migrations'],
  ['सुनिश्चित करें कि डेटाबेस माइग्रेशन को टाला जा सकता है।', 'डेटाबेस माइग्रेशन'],
])('a note on "%s" is keyed on its subject', (text, keywords) => {
  expect(keywordsOf({ type: 'rule', fields: { text } })).toBe(keywords);
});
