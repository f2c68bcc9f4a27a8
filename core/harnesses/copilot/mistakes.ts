import type { MistakeTest } from '../mistakes.ts';

export const mistakeOf: MistakeTest = ({ path }) => {
  if (!path.startsWith('.github/instructions/') || !path.endsWith('.md')) return undefined;
  const cause = 'Copilot takes only `.instructions.md` files';
  return { cause, place: path.replace(/md$/, 'instructions.md') };
};
