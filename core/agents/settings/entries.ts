/** The shapes of hook and server entries that several harnesses share. */
import type { JSONPath } from 'jsonc-parser';
import { HARNESSES } from '../../harnesses/index.ts';
import { HOOK_TIMEOUT_SECONDS } from '../../harnesses/installer.ts';
import { asList, asRecord, asText, asTexts, type Json } from '../../json.ts';
import type { Entry } from './json-file.ts';

export interface HookOptions {
  matcher?: string;
  /** The harness does not wait for it. */
  isAsync?: boolean;
}

/** A hook of any Memoscope, so that connecting replaces another store's or a hand-written one. */
export function isOwnHandler(handler: unknown): boolean {
  const named = /\bmemoscope(?:\.\w+)?['"]? hook ([a-z-]+)(?: --store .+)?$/.exec(
    commandOf(handler),
  );
  return HARNESSES.some(({ id }) => id === named?.[1]);
}

function commandOf(handler: unknown): string {
  return asText(asRecord(handler).command);
}

export function indexesWhere(items: unknown[], isOwn: (item: unknown) => boolean): JSONPath[] {
  return items.flatMap((item, index) => (isOwn(item) ? [[index]] : []));
}

/** `hooks.<event>[].hooks[]`, as Claude Code and Codex have them. */
export function groupedHooks(command: string, events: Record<string, HookOptions>): Entry[] {
  return Object.entries(events).map(([event, { matcher, isAsync }]) => {
    const handler = { type: 'command', command, timeout: HOOK_TIMEOUT_SECONDS };
    const hooks = [isAsync ? { ...handler, async: true } : handler];
    const value = matcher === undefined ? { hooks } : { matcher, hooks };
    return { at: ['hooks', event], value, findOwn: findOwnInGroups };
  });
}

/** A group that someone else's handler has joined is no longer Memoscope's to remove. */
function findOwnInGroups(groups: unknown[]): JSONPath[] {
  return groups.flatMap((group, index) => {
    const own = indexesWhere(handlersOf(group), isOwnHandler);
    const isWhole = own.length > 0 && own.length === handlersOf(group).length;
    return isWhole ? [[index]] : own.map((path) => [index, 'hooks', ...path]);
  });
}

export function handlersOf(group: unknown): unknown[] {
  return asList(asRecord(group).hooks);
}

/** The command of Memoscope's first hook, in grouped or flat lists. */
export function hookCommandIn({ hooks }: Json): string | undefined {
  const items = Object.values(asRecord(hooks)).flatMap(asList);
  return commandOf([...items, ...items.flatMap(handlersOf)].find(isOwnHandler)) || undefined;
}

export function serverEntry([command, ...args]: [string, ...string[]]): {
  command: string;
  args: string[];
} {
  return { command, args };
}

export function argvOfServer(entry: unknown): string[] | undefined {
  const command = commandOf(entry);
  return command === '' ? undefined : [command, ...asTexts(asRecord(entry).args)];
}
