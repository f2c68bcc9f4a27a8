import type { MistakeTest } from '../mistakes.ts';

const MISNAMED = /\.(?:mdc|txt)$/;

export const mistakeOf: MistakeTest = ({ path }) => {
  // Discovery takes it for the file of a folder named `.claude`.
  if (path === '.claude/CLAUDE.local.md') {
    const cause = "Claude Code looks for it at the project's root";
    return { cause, place: 'CLAUDE.local.md', isMistakenForOwn: true };
  }
  return MISNAMED.test(path) && path.includes('.claude/rules/')
    ? { cause: 'Claude Code takes only `.md` files as rules', place: path.replace(MISNAMED, '.md') }
    : undefined;
};
