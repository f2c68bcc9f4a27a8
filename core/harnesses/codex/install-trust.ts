/** Reads whether the person has trusted Memoscope's hooks. Only Codex writes that. */
import { hash } from 'node:crypto';
import { basename, dirname, join } from 'node:path';
import { listOf } from '../../../shared/text.ts';
import { failed, passed } from '../../agents/findings.ts';
import { handlersOf, isOwnHandler } from '../../agents/settings/entries.ts';
import { readJsonSettings } from '../../agents/settings/json-file.ts';
import { valueAt } from '../../agents/settings/settings-file.ts';
import { realPath } from '../../disk.ts';
import type { Finding } from '../installer.ts';
import { asList, asRecord, type Json } from '../../json.ts';

export const HOW_TO_TRUST =
  "Start Codex, type /hooks and trust Memoscope's hooks. Until then Codex skips them silently.";

const PROBLEMS = {
  untrusted: 'are untrusted',
  modified: 'were modified after you trusted them',
  disabled: 'are disabled',
};

const DEFAULT_TIMEOUT_SECONDS = 600;

interface OwnHook {
  event: string;
  /** Codex's key for the hook, after the file's path. */
  position: string;
  hash: string;
}

export function checkTrust(hooksFile: string, config: Json): Finding[] {
  const hooks = ownHooks(readJsonSettings(hooksFile));
  // Codex resolves links in `CODEX_HOME`, but not in its default folder.
  const paths = [hooksFile, join(realPath(dirname(hooksFile)) ?? '', basename(hooksFile))];
  const problemOf = (hook: OwnHook): string | undefined => {
    const states = paths.map((path) => valueAt(config, 'hooks', 'state', path + hook.position));
    const { enabled, trusted_hash: trusted } = asRecord(states.find(Boolean));
    if (enabled === false) return PROBLEMS.disabled;
    if (trusted === undefined) return PROBLEMS.untrusted;
    return trusted === hook.hash ? undefined : PROBLEMS.modified;
  };

  return Array.from(Map.groupBy(hooks, problemOf), ([problem, group]) => {
    const subject = `The hooks for ${listOf(group.map(({ event }) => event))}`;
    return problem === undefined
      ? passed('Trust', `${subject} are trusted.`)
      : failed('Trust', `${subject} ${problem}, so Codex does not run them.`, HOW_TO_TRUST);
  });
}

function ownHooks(settings: Json): OwnHook[] {
  return Object.entries(asRecord(settings.hooks)).flatMap(([event, groups]) => {
    const label = event.replace(/(?<!^)[A-Z]/g, '_$&').toLowerCase();
    return asList(groups).flatMap((group, groupIndex) =>
      handlersOf(group).flatMap((handler, index) => {
        if (!isOwnHandler(handler)) return [];
        const position = `:${label}:${groupIndex}:${index}`;
        return { event, position, hash: trustHash(label, asRecord(group), asRecord(handler)) };
      }),
    );
  });
}

/** Codex hashes the entry as JSON, with its defaults filled in and its keys sorted. */
function trustHash(label: string, { matcher }: Json, handler: Json): string {
  const filled = { async: false, timeout: DEFAULT_TIMEOUT_SECONDS, ...handler };
  const identity = { event_name: label, matcher, hooks: [filled] };
  const sortedKeys = [...Object.keys(identity), ...Object.keys(filled)].sort();
  return `sha256:${hash('sha256', JSON.stringify(identity, sortedKeys))}`;
}
