import { join } from 'node:path';
import {
  argvOfServer,
  hookCommandIn,
  indexesWhere,
  isOwnHandler,
  serverEntry,
} from '../../agents/settings/entries.ts';
import { jsonFile, readJsonSettings, type Entry } from '../../agents/settings/json-file.ts';
import { valueAt } from '../../agents/settings/settings-file.ts';
import type { Environment } from '../../environment.ts';
import { HOOK_TIMEOUT_SECONDS, SERVER_NAME, type Installer } from '../installer.ts';
import { projectsFolder } from './paths.ts';

const EVENTS = [
  'sessionStart',
  'beforeSubmitPrompt',
  'postToolUse',
  'afterFileEdit',
  'afterShellExecution',
  'afterAgentResponse',
  'preCompact',
  'stop',
];

const SERVER = ['mcpServers', SERVER_NAME];
/** Cursor fills this in. It does not promise to start a server in the project's folder. */
const WORKSPACE = '${workspaceFolder}';

export const installer: Installer = {
  traces: (environment) => [projectsFolder(environment), fileOf(environment, 'extensions')],

  files(environment, launcher) {
    const hooks = EVENTS.map((event): Entry => ({
      at: ['hooks', event],
      value: { command: launcher.line('hook', 'cursor'), timeout: HOOK_TIMEOUT_SECONDS },
      findOwn: (handlers) => indexesWhere(handlers, isOwnHandler),
    }));
    const server = serverEntry(launcher.argv('mcp', '--project', WORKSPACE));
    return [
      jsonFile(fileOf(environment, 'hooks.json'), hooks, { version: 1 }),
      jsonFile(fileOf(environment, 'mcp.json'), [{ at: SERVER, value: server }]),
    ];
  },

  installedHook: (environment) =>
    hookCommandIn(readJsonSettings(fileOf(environment, 'hooks.json'))),
  installedServer(environment) {
    const entry = valueAt(readJsonSettings(fileOf(environment, 'mcp.json')), ...SERVER);
    return argvOfServer(entry)?.map((word) => (word === WORKSPACE ? environment.home : word));
  },

  nextSteps: ['Restart Cursor, and enable the memoscope server in its MCP settings if it asks.'],
};

function fileOf({ home }: Environment, name: string): string {
  return join(home, '.cursor', name);
}
