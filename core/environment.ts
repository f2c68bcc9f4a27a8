import { isAbsolute, join, resolve } from 'node:path';
import { MemoscopeError } from '../shared/errors.ts';

/** Everything that core knows about the machine. Core never reads `process.env` itself. */
export interface Environment {
  home: string;
  storeFolder: string;
  variables: NodeJS.ProcessEnv;
}

export function readEnvironment(variables: NodeJS.ProcessEnv): Environment {
  const home = resolve(
    variables.HOME || variables.USERPROFILE || process.getBuiltinModule('node:os').homedir(),
  );
  const storeFolder = resolve(variables.MEMOSCOPE_HOME || join(home, '.memoscope'));
  return { home, storeFolder, variables };
}

/** `process.env` cannot be sent to a thread, but a copy of it can. */
export function forThread(environment: Environment): Environment {
  return { ...environment, variables: { ...environment.variables } };
}

export function expandHome(path: string, home: string): string {
  return /^~($|[/\\])/.test(path) ? join(home, path.slice(1)) : path;
}

/** Core has no working folder that a relative path could start from. */
export function wholePath({ home }: Environment, typed: string): string {
  const path = expandHome(typed, home);
  if (isAbsolute(path)) return path;
  throw new MemoscopeError('invalid', `${typed} is not a whole path.`);
}
