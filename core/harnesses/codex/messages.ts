/** Codex's messages in the user's and developer's roles, few of which the person wrote. */
import { load, notice, prompt } from '../reading/drafts.ts';
import { contentOf, leadingElement, takeInjections, withoutElements } from '../reading/elements.ts';
import { asList, asRecord, asText, asTexts, textOf, type Json } from '../../json.ts';
import { fromFolder } from '../reading/patch.ts';
import type { Draft } from '../reading/recorder.ts';

export const SUMMARY_PREAMBLE = /^Another language model started to solve this problem[^\n]*\n?/;
const AGENTS_HEADING = /^# AGENTS\.md instructions(?: for (.+))?\n+<INSTRUCTIONS>/;
const REPLACEMENT_NOTE = /^These AGENTS\.md instructions replace[^\n]*/;
const IDE_CONTEXT =
  /^\s*# (Context from my IDE|Files mentioned|Selected text|Diff comments|Review findings|In app browser)/;
const IDE_REQUEST = '## My request for Codex:';
const IMAGE_TAG = /^<\/?image\b[^>]*>$/;
const PATCH_WARNING = /^Warning: (apply_patch was requested|The maximum number of unified exec)/;

/** Builds that do not label a message's parts are understood by these. No label means not shown. */
const HARNESS_ELEMENTS = new Map([
  ['environment_context', undefined],
  ['recommended_plugins', undefined],
  ['turn_aborted', 'Interrupted'],
  ['subagent_notification', 'Task notification'],
  ['user_shell_command', 'Shell command'],
  ['user_action', 'Command'],
  ['skill', 'Skill'],
  ['hook_prompt', 'Hook feedback'],
  ['goal_context', 'From Codex'],
  ['codex_internal_context', 'From Codex'],
  ['heartbeat', 'Timer'],
]);

export function readMessage(message: Json, folder?: string): Draft[] {
  const labels = asRecord(message.internal_chat_message_metadata_passthrough);
  const kinds = asTexts(labels.content_item_kinds);
  const parts = typeof message.content === 'string' ? [message.content] : asList(message.content);
  const words: string[] = [];
  const others: Draft[] = [];
  for (const [index, part] of parts.entries()) {
    const kind = kinds[index] ?? 'unknown';
    const text = textOf([part]);
    const context = readContext(text, kind, folder);
    if (context) {
      others.push(...context);
      continue;
    }
    const { rest, loads } = takeInjections(text);
    const fromHarness = message.role === 'user' ? readHarnessText(rest.trim(), kind) : [];
    if (!fromHarness) words.push(withoutIdeContext(rest));
    others.push(...(fromHarness ?? []), ...loads);
  }
  return [...prompt(words.filter(Boolean).join('\n')), ...others];
}

/** The folder that an environment message names. */
export function folderIn(message: Json): string | undefined {
  const environment = asList(message.content)
    .map((part) => asText(asRecord(part).text))
    .find((text) => leadingElement(text) === 'environment_context');
  return /(?:<cwd>|Current working directory: )([^<\n]+)/.exec(environment ?? '')?.[1];
}

/** A hook's context or an instruction file. Nothing if it is neither. */
function readContext(text: string, kind: string, folder?: string): Draft[] | undefined {
  if (kind === 'hooks.additional_context') return load(text);
  if (kind === 'user.text') return undefined;
  const heading = AGENTS_HEADING.exec(text);
  if (!heading && leadingElement(text) !== 'user_instructions') return undefined;
  const content = contentOf(text, heading ? 'INSTRUCTIONS' : 'user_instructions') ?? text;
  const path = fromFolder(heading?.[1] ?? folder, 'AGENTS.md');
  return load(content.replace(REPLACEMENT_NOTE, '').trim(), path);
}

/** Nothing if the words are the person's. */
function readHarnessText(text: string, kind: string): Draft[] | undefined {
  if (IMAGE_TAG.test(text)) return [];
  if (kind.startsWith('user.text')) return undefined;
  if (kind === 'compaction.summary' || SUMMARY_PREAMBLE.test(text)) return [];
  const element = leadingElement(text);
  if (HARNESS_ELEMENTS.has(element)) {
    const label = HARNESS_ELEMENTS.get(element);
    return label ? notice(label, contentOf(text, element) ?? text) : [];
  }
  return kind !== 'unknown' || PATCH_WARNING.test(text) ? notice('From Codex', text) : undefined;
}

function withoutIdeContext(text: string): string {
  const request = IDE_CONTEXT.test(text) ? text.lastIndexOf(IDE_REQUEST) : -1;
  const words = request < 0 ? text : text.slice(request + IDE_REQUEST.length);
  return withoutElements(words, ['system_instruction', 'system-reminder']);
}
