import type { MistakeTest } from '../mistakes.ts';

export const mistakeOf: MistakeTest = ({ path }) => {
  // Discovery takes it for the file of a folder named `.claude`.
  if (path === '.claude/CLAUDE.local.md') {
    const cause = "Claude Code looks for it at the project's root";
    return { cause, place: 'CLAUDE.local.md', isMistakenForOwn: true };
  }
  return path.endsWith('.mdc') && path.includes('.claude/rules/')
    ? { cause: 'Claude Code takes only `.md` files as rules', place: path.slice(0, -1) }
    : undefined;
};
