/** What was typed for a moment, or for one side of a comparison. */
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { orNothing } from '../core/disk.ts';
import type { Input } from '../shared/api.ts';
import { MemoscopeError } from '../shared/errors.ts';
import { MOMENT_FORMS, parseMoment } from './moment.ts';
import type { Session } from './session.ts';

type Moment = Input<'rollBack'>['to'];

/** A snapshot's name comes first, then a time. */
async function momentNamed({ call }: Session, typed: string): Promise<Moment | undefined> {
  const { named } = await call('snapshots', {});
  const snapshot = named.find(({ name }) => name.toLowerCase() === typed.toLowerCase())?.name;
  if (snapshot !== undefined) return { snapshot };
  const time = orNothing(() => parseMoment(typed));
  return time === undefined ? undefined : { time };
}

export async function momentOf(session: Session, typed: string): Promise<Moment> {
  return (await momentNamed(session, typed)) ?? refuse(typed, 'neither a snapshot nor a time');
}

export async function sideOf(session: Session, typed: string): Promise<Input<'diff'>['from']> {
  if (typed.toLowerCase() === 'now') return 'now';
  const file = existsSync(typed) ? { file: resolve(typed) } : undefined;
  return (await momentNamed(session, typed)) ?? file ?? refuse(typed, 'no snapshot, time or file');
}

function refuse(typed: string, what: string): never {
  throw new MemoscopeError('invalid', `"${typed}" is ${what}. Write a time as ${MOMENT_FORMS}.`);
}

/** For a listing, which goes by time alone. */
export async function timeOf(session: Session, typed: string): Promise<string> {
  const moment = await momentOf(session, typed);
  if ('time' in moment) return moment.time;
  const { named } = await session.call('snapshots', {});
  return named.find(({ name }) => name === moment.snapshot)?.time ?? refuse(typed, 'no snapshot');
}
