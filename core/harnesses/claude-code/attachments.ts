/** What Claude Code adds to the context by itself. */
import { load } from '../reading/drafts.ts';
import { asList, asName, asRecord, asText, textOf, type Json } from '../../json.ts';
import type { Draft } from '../reading/recorder.ts';
import { readSpeech } from './speech.ts';

/** Only for these events does a hook's plain output reach the model. */
const HEARD_EVENTS = new Set(['SessionStart', 'UserPromptSubmit']);

/** Every release adds kinds of reminder, so a kind that is not listed here is no cause for alarm. */
export function readAttachment(attachment: Json): Draft[] {
  const { content } = attachment;
  const filename = asName(attachment.filename);
  switch (attachment.type) {
    case 'instructions':
      return loadFiles(attachment.files);
    case 'invoked_skills':
      return loadFiles(attachment.skills);
    case 'relevant_memories':
      return loadFiles(attachment.memories);
    case 'nested_memory':
      return load(asText(asRecord(content).content) || asText(content), asName(attachment.path));
    case 'edited_text_file':
      return load(asText(attachment.snippet).replace(/^ *\d+[\t→]/gm, ''), filename);
    case 'file':
      return load(asText(asRecord(asRecord(content).file).content) || asText(content), filename);
    case 'plan_file_reference':
      return load(asText(attachment.planContent), asName(attachment.planFilePath));
    case 'compact_file_reference':
      return filename ? [{ kind: 'load', path: filename, text: '', isMention: true }] : [];
    case 'hook_additional_context':
      return load(textOf(content));
    case 'hook_success':
      return HEARD_EVENTS.has(asText(attachment.hookEvent)) ? load(asText(content)) : [];
    case 'queued_command':
      // The delivery of a queued message, so it takes the place of the one made at `enqueue`.
      return readSpeech(attachment.prompt, attachment);
    default:
      return [];
  }
}

function loadFiles(files: unknown): Draft[] {
  return asList(files)
    .map(asRecord)
    .flatMap(({ content, path }) => load(asText(content), asName(path)));
}
