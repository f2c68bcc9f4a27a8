/** How Memoscope gets into one harness's settings. */
import type { Check } from '../../shared/agent-views.ts';
import type { Launcher } from '../agents/launcher.ts';
import type { SettingsFile } from '../agents/settings/settings-file.ts';
import type { Environment } from '../environment.ts';

/** The name of the MCP server in every harness's settings. */
export const SERVER_NAME = 'memoscope';

/** A hook answers within a second. This only bounds one that hangs. */
export const HOOK_TIMEOUT_SECONDS = 10;

export type Finding = Omit<Check, 'harness'>;

/** A line for the shell, or a program and its arguments. */
export type Command = string | string[];

export interface Installer {
  /** The harness has been run on this machine if one of these exists. */
  traces(environment: Environment): string[];
  files(environment: Environment, launcher: Launcher): SettingsFile[];
  /** What the settings run now, whichever Memoscope wrote them. */
  installedHook(environment: Environment): Command | undefined;
  installedServer(environment: Environment): string[] | undefined;
  /** What else in the settings keeps the hooks or the tools from working. */
  obstacles?(environment: Environment): Finding[];
  /** What the person has to do after connecting. */
  nextSteps: string[];
}
