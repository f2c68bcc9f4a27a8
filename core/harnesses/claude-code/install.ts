import { join } from 'node:path';
import { checkPlainJson, failed, warning } from '../../agents/findings.ts';
import {
  argvOfServer,
  groupedHooks,
  hookCommandIn,
  indexesWhere,
  serverEntry,
  type HookOptions,
} from '../../agents/settings/entries.ts';
import { jsonFile, readJsonSettings, type Entry } from '../../agents/settings/json-file.ts';
import { valueAt } from '../../agents/settings/settings-file.ts';
import { readText } from '../../disk.ts';
import type { Environment } from '../../environment.ts';
import { SERVER_NAME, type Finding, type Installer } from '../installer.ts';
import { asRecord, asTexts } from '../../json.ts';
import { configFolder, stateFile } from './paths.ts';

/** As a permission rule, this covers every tool of the server. */
const OWN_TOOLS = `mcp__${SERVER_NAME}`;
const RECORDED_TOOLS = `^(Bash|Edit|MultiEdit|NotebookEdit|Write|${OWN_TOOLS}__.*)$`;

/**
 * `claude -p` kills asynchronous hooks as it exits. So the hooks that end a turn are waited for, and
 * they find in the transcript what the others missed.
 */
const EVENTS: Record<string, HookOptions> = {
  SessionStart: {},
  UserPromptSubmit: {},
  PostToolUse: { matcher: RECORDED_TOOLS, isAsync: true },
  PostToolUseFailure: { matcher: RECORDED_TOOLS, isAsync: true },
  PreCompact: {},
  PostCompact: { isAsync: true },
  SubagentStop: {},
  Stop: {},
  SessionEnd: {},
};

const PERMISSION: Entry = {
  at: ['permissions', 'allow'],
  value: OWN_TOOLS,
  findOwn: (rules) => indexesWhere(rules, (rule) => rule === OWN_TOOLS),
};

const SERVER = ['mcpServers', SERVER_NAME];

export const installer: Installer = {
  traces: (environment) => [join(configFolder(environment), 'projects')],

  files: (environment, launcher) => [
    jsonFile(settingsFile(environment), [
      ...groupedHooks(launcher.line('hook', 'claude-code'), EVENTS),
      PERMISSION,
    ]),
    jsonFile(stateFile(environment), [
      { at: SERVER, value: { type: 'stdio', ...serverEntry(launcher.argv('mcp')) } },
    ]),
  ],

  installedHook: (environment) => hookCommandIn(readJsonSettings(settingsFile(environment))),
  installedServer: (environment) =>
    argvOfServer(valueAt(readJsonSettings(stateFile(environment)), ...SERVER)),

  obstacles(environment) {
    const personal = settingsFile(environment);
    const projects = Object.entries(asRecord(readJsonSettings(stateFile(environment)).projects));
    // What stops Memoscope in one project only may well be meant.
    const inProjects = projects.flatMap(([folder, state]) => [
      ...['settings.json', 'settings.local.json']
        .map((name) => join(folder, '.claude', name))
        .filter((path) => path !== personal)
        .flatMap((path) => obstaclesIn(path, warning)),
      ...(asTexts(asRecord(state).disabledMcpServers).includes(SERVER_NAME)
        ? [warning('MCP server', `It is switched off in ${folder}.`, 'Enable it there with /mcp.')]
        : []),
    ]);
    return [
      ...checkPlainJson(personal, readText(personal)),
      ...obstaclesIn(personal, failed),
      ...inProjects,
    ];
  },

  nextSteps: ['Restart Claude Code where it is running.'],
};

function settingsFile(environment: Environment): string {
  return join(configFolder(environment), 'settings.json');
}

function obstaclesIn(path: string, report: typeof failed): Finding[] {
  const settings = readJsonSettings(path);
  const rules = (list: string): string[] =>
    asTexts(valueAt(settings, 'permissions', list)).filter(coversOwnTools);
  const fix = 'Remove it from that file.';
  return [
    ...(settings.disableAllHooks === true
      ? [report('Hooks', `"disableAllHooks" in ${path} turns every hook off.`, fix)]
      : []),
    ...rules('deny').map((rule) =>
      report('Permissions', `Memoscope's tools are denied by "${rule}" in ${path}.`, fix),
    ),
    ...rules('ask').map((rule) =>
      warning('Permissions', `"${rule}" in ${path} asks before Memoscope's tools run.`, fix),
    ),
  ];
}

function coversOwnTools(rule: string): boolean {
  const isWider = rule.endsWith('*') && OWN_TOOLS.startsWith(rule.slice(0, -1));
  return isWider || rule === OWN_TOOLS || rule.startsWith(`${OWN_TOOLS}__`);
}
