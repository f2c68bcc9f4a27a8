import type { Input, Outputs } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import { PERSONAL } from '../../shared/model.ts';
import type { Context } from '../context.ts';
import { append } from '../ledger/commit.ts';
import type { Content, Write } from '../ledger/events.ts';
import { eventId } from '../ledger/ids.ts';
import { hideFields, redactorOf } from '../secrets/redact.ts';
import { textOf, withTextUnlabelled } from '../state/fields.ts';
import { readSurvivor } from '../state/read.ts';
import type { MemoryState } from '../state/state.ts';
import { idAllocator, memoryForWrite, timeAfterBans } from './identity.ts';
import { checkFields, tidyFields, tidyName, typeNamed } from './types.ts';
import { viewer } from './view.ts';

export async function add(context: Context, input: Input<'add'>): Promise<Outputs['add']> {
  const { store } = context;
  const { scope } = input;
  if (
    scope !== PERSONAL &&
    store.value('SELECT 1 FROM projects WHERE id = ?', scope) === undefined
  ) {
    throw new MemoscopeError('not-found', 'There is no such project.');
  }
  const type = typeNamed(store, input.type);
  const raw = tidyFields({ ...input.fields, text: input.text });
  const rawName = input.name?.trim() ? tidyName(input.name, 'A name') : undefined;
  const redactor = await redactorOf(raw, rawName);
  const content = {
    type: type.name,
    name: rawName && redactor.hide(rawName),
    fields: hideFields(raw, redactor),
  };
  checkFields(type, content.fields);

  return store.write(() => {
    const event = writeOf(context, scope, content);
    append(store, event);
    const state = readSurvivor(store, event.memory) as MemoryState;
    const held = state.held.find(({ id }) => id === event.id);
    return {
      ...viewer(context)(state),
      held: held ? { cause: held.cause, reason: state.reason ?? null } : null,
    };
  });
}

/** The event for a write of content that is already checked and redacted. */
export function writeOf(
  { store, caller, checkout }: Context,
  scope: string,
  content: Content,
): Write {
  const match = memoryForWrite(store, scope, content);
  const now = Math.max(Date.now(), match?.state.lastEventAt ?? 0);
  const time = timeAfterBans(store, scope, textOf(content.fields), now);
  return {
    kind: 'write',
    id: eventId(time),
    scope,
    time,
    actor: caller,
    ...content,
    memory: match?.id ?? idAllocator(store, scope)(content),
    name: match?.isByBan ? undefined : content.name,
    supersedes: match?.state.heads ?? [],
    fields: withTextUnlabelled(content.fields, match?.state.textField),
    origin: scope === PERSONAL ? (checkout?.project ?? PERSONAL) : undefined,
  };
}
