/** One run of a hook. It never throws, and it never waits long for the store. */
import { MemoscopeError, messageOf } from '../../shared/errors.ts';
import type { Context } from '../context.ts';
import { orNothing } from '../disk.ts';
import type { Environment } from '../environment.ts';
import type { HookCall, HookDialect } from '../harnesses/dialect.ts';
import { HARNESSES } from '../harnesses/index.ts';
import { isObject, parseJson, type Json } from '../json.ts';
import { explainStoreError } from '../ledger/store-errors.ts';
import { openStoreAsItIs } from '../ledger/store.ts';
import { contextFor, SUMMARY_REQUEST } from './context.ts';
import { redacted } from './redact.ts';
import { spool, type Spooled } from './spool.ts';

/** Gives what to print. `readInput` may throw. */
export async function runHook(
  environment: Environment,
  named: string,
  readInput: () => string | Promise<string>,
  deadline: number,
): Promise<string | undefined> {
  const { storeFolder } = environment;
  const entry: Spooled = { harness: named, time: Date.now() };
  const fail = (error: unknown): void => {
    entry.failure ??= messageOf(explainStoreError(error, storeFolder));
  };
  let [context, output]: [Context?, string?] = [];

  try {
    const payload = parsePayload(await readInput());
    if (payload.hook_event_name === 'MemoscopeDoctor')
      return (await import('./probe.ts')).probe(environment);
    entry.harness = HARNESSES.find(({ hooks }) => hooks?.recognises?.(payload))?.id ?? named;
    const { name, hooks: dialect } = HARNESSES.find(({ id }) => id === entry.harness) ?? {};
    if (!dialect) throw new Error(`There are no hooks for "${named}".`);
    const call = dialect.understand(payload);
    if (!call) return undefined;
    entry.call = await redacted(call);

    if (call.moment === 'compacting') output = dialect.answer(call, SUMMARY_REQUEST);
    const store = needsStore(call, dialect) ? openStoreAsItIs(storeFolder) : undefined;
    context = store && { store, environment, deadline, caller: { kind: 'agent', name } };
    const { text, isStartStale } = context
      ? await contextFor(context, entry.harness, dialect, call)
      : {};
    entry.given = text;
    if (text !== undefined || isStartStale) output = dialect.answer(call, text ?? '', isStartStale);
  } catch (error) {
    fail(error);
  }
  orNothing(() => spool(storeFolder, entry));

  const moment = entry.call?.moment;
  if (context && (moment === 'stop' || moment === 'compacting')) {
    const { takeIn } = await import('./take-in.ts');
    await takeIn(context).catch((error: unknown) => {
      fail(error);
      orNothing(() =>
        spool(storeFolder, { harness: entry.harness, time: entry.time, failure: entry.failure }),
      );
    });
  }
  orNothing(() => context?.store.close());
  return output;
}

function parsePayload(input: string): Json {
  const payload = parseJson(input);
  if (isObject(payload)) return payload;
  // The parser's own message would quote the input, which may hold a secret.
  throw new MemoscopeError(
    'invalid',
    input.trim() === '' ? 'The hook got no input.' : 'The input was not a JSON object.',
  );
}

function needsStore(call: HookCall, dialect: HookDialect): boolean {
  if (call.moment === 'tool')
    return dialect.isSilentAfterCompaction === true && dialect.answer(call, '') !== undefined;
  return call.moment !== 'other';
}
