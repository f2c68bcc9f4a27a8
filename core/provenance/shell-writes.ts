/** What a shell command shows about where it wrote. The command is only read, never run. */
import { fileNameOf } from '../text/paths.ts';

const FILE_NAMES = /[\w.-]+\.(?:md|mdc|txt)\b(?:\.\w+)?/gi;
/** These quote a memory without writing it. */
const ONLY_QUOTES = [
  /^\s*(?:cd \S+ *(?:&&|;) *)?(?:grep|rg|git|gh|cat [^<>|]*$)(?![^]*>>)/,
  /\bmemoscope\S*\s+(?!add\b)[a-z]/,
  /^\s*sed\b[^/]*\/.*\/d['"]/,
];
const RUNS_TESTS = /\b(?:tests?|specs?|pytest|jest|vitest)\b/;
const ELSEWHERE = /^\s*cd ["']?(?:\.\.|\/tmp)\//;
const SUBSTITUTION = /\bsed\b.{0,20} -i.*?\bs([/|#])(.+?)\1(.*?)\1/;
const SHELL_WORD = /(?:"[^"\n]*"|'[^'\n]*'|\\ |\$\([^)\n]{0,200}\)|[^\s<>|;&])+/g;
const UNWRITABLE =
  /\.(?:md|mdc|txt)'?: (?:permission denied|read-only|no such file|operation not permitted)/i;
const OVERWRITES = /(?<![>\d])> *\S+\.(?:md|mdc|txt)\b/;

export function onlyQuotes(command: string): boolean {
  return ONLY_QUOTES.some((pattern) => pattern.test(command));
}

/** `text` is the memory's, whose own mentions of files do not count. */
function filesNamedIn(words: string, text: string): string[] {
  const own = new Set(text.match(FILE_NAMES));
  return (words.match(FILE_NAMES) ?? []).filter((name) => !own.has(name));
}

/** A command that names files names this one. One that names none may be a script that writes it. */
export function mayWriteTo(command: string, path: string, text: string, root = ''): boolean {
  const name = fileNameOf(path);
  const folder = /^\s*cd ["']?([^\s"']+)/.exec(command)?.[1] ?? '';
  if (
    ELSEWHERE.test(command) &&
    !folder.split('/').includes(fileNameOf(root)) &&
    !path.includes(':')
  )
    return false;
  const mention = new RegExp(`${RegExp.escape(name)}(?!\\.?\\w)`);
  if (mention.test(command)) {
    const words = (command.match(SHELL_WORD) ?? []).filter((word) => mention.test(word));
    return words.some((word) => mayLeadTo(word.replace(/["']|\\(?= )/g, ''), path, root));
  }
  const [program = ''] = command.split(/["'<]/);
  return (
    filesNamedIn(command, text).length === 0 &&
    !/\bmemoscope\b/.test(command) &&
    !RUNS_TESTS.test(program)
  );
}

/** The command's folder is not known, so only a plain path that cannot be the file's is ruled out. */
function mayLeadTo(word: string, path: string, root: string): boolean {
  const typed = word.replaceAll('\\', '/');
  const isPlain = typed.endsWith(`/${fileNameOf(path)}`) && !/[$%`{*=(]/.test(typed);
  if (!isPlain || path.includes(':')) return true;
  const project = `/${fileNameOf(root)}/`;
  if (!/^(?:~|[a-z]:)?\//i.test(typed))
    return (
      typed.includes(' ') ||
      `${root.replaceAll('\\', '/')}/${path}`.endsWith(`/${typed.replace(/^(?:\.{1,2}\/)+/, '')}`)
    );
  if (typed.includes(project)) return typed.endsWith(project + path);
  // A link can give the project another name, but hardly that of a harness's own folder.
  return typed.endsWith(`/${path}`) && !/\/\.\w/.test(typed.slice(0, -path.length));
}

export function canFailAfterWriting(command: string, failure: string): boolean {
  return /&&|[;|\n]/.test(command) && !UNWRITABLE.test(failure);
}

export function overwrites(command: string): boolean {
  return OVERWRITES.test(command);
}

export function substitutionIn(command: string): { removed: string; added: string } | undefined {
  const [, , removed, added = ''] = SUBSTITUTION.exec(command) ?? [];
  return removed === undefined ? undefined : { removed, added };
}
