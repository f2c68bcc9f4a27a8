import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { readJson, realPath } from '../../disk.ts';
import { expandHome, type Environment } from '../../environment.ts';
import { isCheckoutRoot } from '../../git/layout.ts';
import { isTracked } from '../../git/run.ts';
import { asRecord } from '../../json.ts';

const LONGEST_NAME = 200;

export function configFolder({ home, variables }: Environment): string {
  return variables.CLAUDE_CONFIG_DIR || join(home, '.claude');
}

export function stateFile({ home, variables }: Environment): string {
  return join(variables.CLAUDE_CONFIG_DIR || home, '.claude.json');
}

/** The name of a working folder under `projects/`. It loses information, so it is never decoded. */
export function encodeFolder(folder: string): string {
  const name = folder.replace(/[^A-Za-z0-9]/g, '-');
  if (name.length <= LONGEST_NAME) return name;
  let hash = 0;
  for (let index = 0; index < folder.length; index += 1) {
    hash = (Math.imul(hash, 31) + folder.charCodeAt(index)) | 0;
  }
  return `${name.slice(0, LONGEST_NAME)}-${Math.abs(hash).toString(36)}`;
}

export function autoMemoryFolder(environment: Environment, root: string): string {
  return join(configFolder(environment), 'projects', encodeFolder(root), 'memory');
}

/** Where the `autoMemoryDirectory` setting in this file has moved auto-memory to. */
export function movedAutoMemory(settingsFile: string, { home }: Environment): string | undefined {
  const { autoMemoryDirectory } = readJson(settingsFile);
  const folder =
    typeof autoMemoryDirectory === 'string' ? expandHome(autoMemoryDirectory, home) : '';
  return isAbsolute(folder) ? folder : undefined;
}

/**
 * Where the person has moved one project's auto-memory to. What is read outside a checkout is not for
 * its authors to choose, so the file must not have come with it, and the folder must be a memory already.
 */
export function movedProjectMemory(root: string, environment: Environment): string | undefined {
  const file = join(root, '.claude', 'settings.local.json');
  const folder = movedAutoMemory(file, environment);
  if (folder === undefined || !existsSync(join(folder, 'MEMORY.md'))) return undefined;
  const isOwn = isCheckoutRoot(root)
    ? !isTracked(realPath(file) ?? file, environment)
    : isTrusted(root, environment);
  return isOwn ? folder : undefined;
}

/** Without git, only this tells a person's folder from a download. Claude Code's question names the setting. */
function isTrusted(root: string, environment: Environment): boolean {
  const { projects } = readJson(stateFile(environment));
  return asRecord(asRecord(projects)[root]).hasTrustDialogAccepted === true;
}
