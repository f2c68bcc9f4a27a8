import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkPlainJson, failed } from '../../agents/findings.ts';
import {
  argvOfServer,
  groupedHooks,
  hookCommandIn,
  serverEntry,
  type HookOptions,
} from '../../agents/settings/entries.ts';
import { jsonFile, readJsonSettings } from '../../agents/settings/json-file.ts';
import { valueAt } from '../../agents/settings/settings-file.ts';
import { readTomlSettings, tomlFile } from '../../agents/settings/toml-file.ts';
import { orNothing } from '../../disk.ts';
import type { Environment } from '../../environment.ts';
import { SERVER_NAME, type Installer } from '../installer.ts';
import { checkTrust, HOW_TO_TRUST } from './install-trust.ts';
import { codexHome } from './paths.ts';

/** Any change to an entry withdraws the person's trust in it, so these should stay as they are. */
const EVENTS: Record<string, HookOptions> = {
  SessionStart: {},
  UserPromptSubmit: {},
  PostToolUse: { isAsync: true },
  PreCompact: {},
  PostCompact: {},
  Stop: {},
};

const SERVER: [string, string] = ['mcp_servers', SERVER_NAME];

export const installer: Installer = {
  traces: (environment) => [join(codexHome(environment), 'sessions')],

  files: (environment, launcher) => [
    jsonFile(hooksFile(environment), groupedHooks(launcher.line('hook', 'codex'), EVENTS)),
    tomlFile(configFile(environment), SERVER, serverEntry(launcher.argv('mcp'))),
  ],

  installedHook: (environment) => hookCommandIn(readJsonSettings(hooksFile(environment))),
  installedServer: (environment) =>
    argvOfServer(valueAt(readTomlSettings(configFile(environment)), ...SERVER)),

  obstacles(environment) {
    const path = configFile(environment);
    const config = readTomlSettings(path);
    const switches = { Hooks: ['features', 'hooks'], 'MCP server': [...SERVER, 'enabled'] };
    const switchedOff = Object.entries(switches)
      .filter(([, keys]) => valueAt(config, ...keys) === false)
      .map(([name, keys]) =>
        failed(name, `"${keys.join('.')}" is false in ${path}.`, 'Remove that setting.'),
      );
    const hooks = hooksFile(environment);
    // With its byte order mark, which Codex rejects too.
    const hooksText = orNothing(() => readFileSync(hooks, 'utf8'));
    return [...switchedOff, ...checkPlainJson(hooks, hooksText), ...checkTrust(hooks, config)];
  },

  nextSteps: [HOW_TO_TRUST],
};

function hooksFile(environment: Environment): string {
  return join(codexHome(environment), 'hooks.json');
}

function configFile(environment: Environment): string {
  return join(codexHome(environment), 'config.toml');
}
