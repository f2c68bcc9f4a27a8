/** What keeps a demo away from the person's own store, files and agents. */
import { basename, dirname, join, resolve, sep } from 'node:path';
import { MemoscopeError } from '../../shared/errors.ts';
import { realPath } from '../disk.ts';
import { expandHome, type Environment } from '../environment.ts';
import { asRecord } from '../json.ts';

/** A list of what is kept, since any other variable may point a harness at its real folder. */
const HARMLESS = /^(PATH|PATHEXT|SYSTEMROOT|COMSPEC|LANG|LC_\w+|TZ|TMPDIR|TEMP|TMP)$/i;
/** The inputs of operations that can name a file or folder. */
const PATH_INPUTS = ['folders', 'folder', 'path', 'out', 'from', 'to'];

export function demoVariables(home: string, inherited: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(Object.entries(inherited).filter(([name]) => HARMLESS.test(name))),
    HOME: home,
    USERPROFILE: home,
    MEMOSCOPE_HOME: join(home, '.memoscope'),
    MEMOSCOPE_DEMO: home,
  };
}

/** The window needs the person's own variables to reach their display, but its backend must not see them. */
export function fenced(variables: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return variables.MEMOSCOPE_DEMO ? demoVariables(variables.MEMOSCOPE_DEMO, variables) : variables;
}

export function isDemo({ variables }: Environment): boolean {
  return Boolean(variables.MEMOSCOPE_DEMO);
}

export function isBeyondDemo(environment: Environment, path: string): boolean {
  if (!isDemo(environment)) return false;
  const { home } = environment;
  return !(followLinks(resolve(home, expandHome(path, home))) + sep).startsWith(home + sep);
}

export function keepInsideDemo(environment: Environment, path: string): void {
  if (!isBeyondDemo(environment, path)) return;
  throw new MemoscopeError(
    'refused',
    `This is a demo, so it neither reads nor writes outside its own folder, ${environment.home}.`,
  );
}

/** In a demo, refuses a call that would reach the person's files or their agents' traffic. */
export function checkDemoCall(environment: Environment, name: string, input: unknown): void {
  if (!isDemo(environment)) return;
  if (name === 'startProxy')
    throw new MemoscopeError('refused', 'This is a demo, so it takes no real agent’s requests.');
  for (const value of PATH_INPUTS.flatMap((key) => asRecord(input)[key])) {
    const path = typeof value === 'string' ? value : asRecord(value).file;
    if (typeof path === 'string') keepInsideDemo(environment, path);
  }
}

/** As far as the path exists. */
function followLinks(path: string): string {
  const parent = dirname(path);
  return realPath(path) ?? (parent === path ? path : join(followLinks(parent), basename(path)));
}
