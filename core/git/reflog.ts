import { gitText, type Git } from './run.ts';

/** A move of HEAD, by what it means for the files that it changed. */
export interface Move {
  kind: 'commit' | 'pull' | 'switch';
  from: string;
  to: string;
  /** The end of the second in which it was made. */
  time: number;
}

const MOVES_READ = 200;

/** The moves since the reflog entry `since`, oldest first, and the entry to name next time. */
export async function movesSince(
  git: Git,
  since: string | null,
): Promise<{ moves: Move[]; top: string }> {
  const format = ['--format=%H %gd %gs', '--date=raw', `-${MOVES_READ}`];
  const lines = (await gitText(git, 'log', '--walk-reflogs', ...format, 'HEAD', '--')).split('\n');
  // Scripts make the same move twice in a second, so an entry is known by the ones before it too.
  const markOf = (index: number): string =>
    lines
      .slice(index, index + 3)
      .map(withoutMessage)
      .join('\n');
  const known = lines.findIndex((_, index) => markOf(index) === since);

  const moves: Move[] = [];
  for (let index = (known < 0 ? lines.length : known) - 1; index >= 0; index -= 1) {
    const [, to, seconds, command = ''] =
      /^(\w+) .*?@\{(\d+).*?\} ([^:]*)/.exec(lines[index] ?? '') ?? [];
    if (to === undefined) continue;
    const from = lines[index + 1]?.split(' ')[0] ?? '';
    const previous = moves.at(-1);
    // A rebase is many entries, and its steps in between were never the person's files.
    const isLaterStep = /^(pull|rebase).*\((?!start)\w+\)$/.test(command);
    if (previous?.kind === 'pull' && isLaterStep) previous.to = to;
    else moves.push({ kind: kindOf(command), from, to, time: Number(seconds) * 1000 + 999 });
  }
  return { moves, top: markOf(0) };
}

function withoutMessage(line: string): string {
  return line.slice(0, line.indexOf('}'));
}

function kindOf(command: string): Move['kind'] {
  if (/^(pull|merge|rebase|cherry-pick|commit \(merge)/.test(command)) return 'pull';
  return /^(commit|revert|am)/.test(command) ? 'commit' : 'switch';
}
