import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Everything that core knows about the machine. Core never reads `process.env` itself. */
export interface Environment {
  home: string;
  storeFolder: string;
  variables: NodeJS.ProcessEnv;
}

export function readEnvironment(variables: NodeJS.ProcessEnv): Environment {
  const home = resolve(variables.HOME || variables.USERPROFILE || homedir());
  const storeFolder = resolve(variables.MEMOSCOPE_HOME || join(home, '.memoscope'));
  return { home, storeFolder, variables };
}

export function expandHome(path: string, home: string): string {
  return /^~($|[/\\])/.test(path) ? join(home, path.slice(1)) : path;
}
