/** Writes through the store. */
import type { Input, Outputs } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import { PERSONAL, type Fields } from '../../shared/model.ts';
import type { Context } from '../context.ts';
import { HARNESSES } from '../harnesses/index.ts';
import { noteActivity } from '../hooks/activity.ts';
import { appendAll } from '../ledger/commit.ts';
import type { Content, Write } from '../ledger/events.ts';
import { eventId } from '../ledger/ids.ts';
import type { Store } from '../ledger/store.ts';
import { LIST_MARKER } from '../markdown/lines.ts';
import { refusePurged } from '../purging/purged.ts';
import { echoedId } from '../recall/text.ts';
import { labelledByName, mayHoldSecrets } from '../secrets/bulk.ts';
import { patchBetween, textOf, withTextUnlabelled } from '../state/fields.ts';
import { bansOn, lookUp, readSurvivor } from '../state/read.ts';
import { statusOf, type Held, type MemoryState } from '../state/state.ts';
import { nameKey, normalise, textKey } from '../text/keys.ts';
import { meaningTerms, shareOf } from '../text/terms.ts';
import { idAllocator, memoryForWrite, says, timeAfterBans } from './identity.ts';
import { namesMemories, resolveMemory } from './resolve.ts';
import { checkFields, tidyFields, tidyName, typeNamed } from './types.ts';
import { viewer } from './view.ts';

export type Draft = Pick<Input<'add'>, 'type' | 'text' | 'name' | 'fields'>;

export interface Written {
  state: MemoryState;
  held?: Held;
  /** It only repeats what Memoscope had told the writer, so nothing was written. */
  isEcho?: true;
}

export async function add(context: Context, input: Input<'add'>): Promise<Outputs['add']> {
  const { store } = context;
  const { scope, to } = input;
  refusePurged(store, scope, {});
  if (scope !== PERSONAL && store.value('SELECT 1 FROM projects WHERE id = ?', scope) === undefined)
    throw new MemoscopeError('not-found', 'There is no such project.');
  const content = await contentOf(context, input);
  const { state, held } =
    to === undefined
      ? store.write(() => {
          noteWriter(context);
          return write(context, scope, content);
        })
      : await (await import('./add-to-file.ts')).addToFile(context, scope, content, to);
  return {
    ...viewer(context)(state),
    held: held ? { cause: held.cause, reason: state.reason ?? null } : null,
  };
}

function noteWriter({ store, caller }: Context): void {
  const harness = HARNESSES.find(({ name }) => caller.kind === 'agent' && name === caller.name);
  if (harness) noteActivity(store, harness.id, 'write', Date.now());
}

/** Checked, and with its secrets hidden. */
export async function contentOf({ store }: Context, draft: Draft): Promise<Content> {
  const type = typeNamed(store, draft.type);
  if ((draft.fields?.text ?? draft.text) !== draft.text)
    throw new MemoscopeError(
      'invalid',
      'The field "text" is the memory\'s own text. Give the other value another name.',
    );
  const raw = tidyFields({ ...draft.fields, text: draft.text });
  const name = draft.name?.trim() ? tidyName(draft.name, 'A name') : undefined;
  // A field's name, or the memory's, can be what marks a value as a secret.
  const named = name && labelledByName(name, textOf(raw));
  const texts = [...Object.entries(raw).map(([field, value]) => `${field}: ${value}`), named ?? ''];
  let content = { type: type.name, name, fields: raw };
  if (texts.some(mayHoldSecrets)) {
    const { hideFields, redactorOf } = await import('../secrets/redact.ts');
    const redactor = await redactorOf(raw, named);
    content = { ...content, name: name && redactor.hide(name), fields: hideFields(raw, redactor) };
  }
  checkFields(type, content.fields);
  return content;
}

/** Call it inside `store.write`. */
export function write(context: Context, scope: string, content: Content): Written {
  return writeAll(context, [{ scope, content }])[0] as Written;
}

/** As if one after another. New memories that have no name or text in common are appended together. */
export function writeAll(
  context: Context,
  writes: { scope: string; content: Content }[],
): Written[] {
  const { store } = context;
  const written: Written[] = [];
  const waiting: Write[] = [];
  const waitingKeys = new Set<string>();
  const flush = (): void => {
    appendAll(store, waiting);
    for (const event of waiting.splice(0)) {
      const state = readSurvivor(store, event.memory) as MemoryState;
      written.push({ state, held: state.held.find(({ id }) => id === event.id) });
    }
    waitingKeys.clear();
  };

  for (const { scope: named, content: given } of writes) {
    const content = withoutBullet(store, named, given);
    const { type, name, fields } = content;
    const text = textOf(fields);
    const keys =
      name === undefined ? [normalise(text)] : [normalise(text), nameKey('', type, name)];
    if (keys.some((key) => waitingKeys.has(key)) || echoedId(text) !== undefined) flush();
    const scope = scopeFor(context, named, content);
    refusePurged(store, scope, content);
    const echoed = echoedMemory(context, scope, content);
    if (echoed) {
      flush();
      written.push({ state: echoed, isEcho: true });
      continue;
    }
    const event = writeOf(context, scope, content);
    waiting.push(event);
    for (const key of keys) waitingKeys.add(key);
    // Its other names and former texts may be those of a later write.
    if (store.value('SELECT 1 FROM memories WHERE id = ?', event.memory) !== undefined) flush();
  }
  flush();
  return written;
}

/** An agent that copies a line from a file may keep its list marker, which must not get it past a verdict. */
function withoutBullet(store: Store, scope: string, content: Content): Content {
  const text = textOf(content.fields).replace(LIST_MARKER, '');
  const isKnown =
    text !== textOf(content.fields) &&
    [scope, PERSONAL].some((each) => lookUp(store, textKey(each, text)).length > 0);
  return isKnown ? { ...content, fields: { ...content.fields, text } } : content;
}

function scopeFor(context: Context, named: string, content: Content): string {
  const { store, checkout } = context;
  // A verdict in either scope that reaches this project holds the words, whichever the writer names.
  const other = named === PERSONAL ? checkout?.project : PERSONAL;
  const isHeldThere =
    other !== undefined &&
    bansOn(store, textKey(other, textOf(content.fields))).length > 0 &&
    !memoryForWrite(store, named, content)?.state.vouched;
  return isHeldThere ? other : named;
}

/** An agent may store a line that a hook gave it, whole or as a memory of another scope. */
function echoedMemory(
  { store, caller }: Context,
  scope: string,
  { name, fields }: Content,
): MemoryState | undefined {
  const text = textOf(fields);
  const id = echoedId(text);
  const quoted =
    id !== undefined && namesMemories(store, id) ? resolveMemory(store, id) : undefined;
  // An old wording comes back with its id too, which is no new claim either.
  const isOfIt =
    quoted &&
    shareOf(meaningTerms(textOf(quoted.fields).slice(0, 400)), new Set(meaningTerms(text))) > 0.3;
  if (isOfIt) return quoted;
  if (caller.kind !== 'agent' || scope === PERSONAL || name !== undefined) return undefined;
  return lookUp(store, textKey(PERSONAL, text)).find(
    ({ state }) => state.vouched && statusOf(state) !== 'revoked' && says(state, text),
  )?.state;
}

/** A write keeps the fields that it does not give, which must not be those that another project left unapproved. */
function undoingOthers({ scope, origin, fields, vouched }: MemoryState, own?: string): Fields {
  const isAnothers = scope === PERSONAL && origin !== undefined && origin !== own;
  return isAnothers && vouched ? patchBetween(fields, vouched) : {};
}

/** The event for a write of content that is already checked and redacted. */
export function writeOf(
  { store, caller, checkout, call }: Context,
  scope: string,
  content: Content,
): Write {
  const handedOffIn = content.type === 'handoff' ? checkout?.id : undefined;
  const origin = scope === PERSONAL ? (checkout?.project ?? PERSONAL) : handedOffIn;
  const seesAll = scope === PERSONAL && caller.kind !== 'agent';
  const match = memoryForWrite(store, scope, content, seesAll ? undefined : origin);
  const now = Math.max(Date.now(), match?.state.lastEventAt ?? 0);
  const time = timeAfterBans(store, scope, textOf(content.fields), now);
  return {
    kind: 'write',
    id: eventId(time),
    scope,
    time,
    actor: caller,
    call,
    ...content,
    memory: match?.id ?? idAllocator(store, scope)(content),
    name: match?.isByBan ? undefined : content.name,
    supersedes: match?.state.heads ?? [],
    fields: {
      ...(match && !seesAll && undoingOthers(match.state, origin)),
      ...withTextUnlabelled(content.fields, match?.state.textField),
    },
    origin,
  };
}
