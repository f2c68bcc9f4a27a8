import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { failed } from '../../agents/findings.ts';
import { rewrite } from '../../agents/settings/draft.ts';
import { jsonFile, readJsonSettings } from '../../agents/settings/json-file.ts';
import { valueAt, type SettingsFile } from '../../agents/settings/settings-file.ts';
import { readText } from '../../disk.ts';
import type { Environment } from '../../environment.ts';
import { SERVER_NAME, type Installer } from '../installer.ts';
import { asRecord, asTexts, parseJson } from '../../json.ts';
import { configFolder, dataFolder } from './paths.ts';
// oxlint-disable-next-line import/default -- This is the file's text, not its exports.
import pluginSource from './plugin.ts?raw';

const SERVER = ['mcp', SERVER_NAME];
/** OpenCode would add this itself, and the file could then not be given back as it was. */
const SCHEMA = { $schema: 'https://opencode.ai/config.json' };
const COMMAND_LINE = /^(const COMMAND: string\[] = )(.*);/m;

export const installer: Installer = {
  traces: (environment) => [dataFolder(environment)],

  files: (environment, launcher) => [
    pluginFile(pluginPath(environment), launcher.argv('hook', 'opencode')),
    jsonFile(
      configFile(environment),
      [{ at: SERVER, value: { type: 'local', command: launcher.argv('mcp') } }],
      SCHEMA,
    ),
  ],

  installedHook(environment) {
    const [, , command = ''] = COMMAND_LINE.exec(readText(pluginPath(environment)) ?? '') ?? [];
    return argvOf(parseJson(command));
  },
  installedServer: (environment) =>
    argvOf(valueAt(readJsonSettings(configFile(environment)), ...SERVER, 'command')),

  obstacles(environment) {
    const path = configFile(environment);
    const config = readJsonSettings(path);
    const rules = ['permission', 'tools'].flatMap((key) => Object.entries(asRecord(config[key])));
    const denials = rules
      .filter(([name, value]) => name.startsWith(SERVER_NAME) && (value === 'deny' || !value))
      .map(([name]) => `Memoscope's tools are denied by "${name}" in ${path}.`);
    const isDisabled = valueAt(config, ...SERVER, 'enabled') === false;
    const fix = 'Remove that setting.';
    return [
      ...denials.map((message) => failed('Permissions', message, fix)),
      ...(isDisabled
        ? [failed('MCP server', `"${SERVER.join('.')}.enabled" is false in ${path}.`, fix)]
        : []),
    ];
  },

  nextSteps: ['Restart OpenCode where it is running.'],
};

function pluginPath(environment: Environment): string {
  return join(configFolder(environment), 'plugins', 'memoscope.ts');
}

/** OpenCode reads both names, so the one that has the server stays the one to edit. */
function configFile(environment: Environment): string {
  const plain = join(configFolder(environment), 'opencode.json');
  const paths = [`${plain}c`, plain];
  const hasServer = (path: string): boolean => Boolean(valueAt(readJsonSettings(path), ...SERVER));
  return paths.find(hasServer) ?? paths.find(existsSync) ?? plain;
}

function pluginFile(path: string, command: string[]): SettingsFile {
  const source = pluginSource.replace(
    COMMAND_LINE,
    (_, declaration: string) => `${declaration}${JSON.stringify(command)};`,
  );
  return {
    path,
    parse: () => ({}),
    add(draft) {
      const isForeign = draft.text !== '' && !COMMAND_LINE.test(draft.text);
      if (isForeign) throw new Error('it is a plugin that Memoscope did not write');
      rewrite(draft, source);
    },
    remove(draft) {
      if (COMMAND_LINE.test(draft.text)) rewrite(draft, '');
    },
    isVacant: (text) => text === '',
  };
}

function argvOf(value: unknown): string[] | undefined {
  return asTexts(value).length > 0 ? asTexts(value) : undefined;
}
