import type * as Crypto from 'node:crypto';

let loaded: typeof Crypto | undefined;
/** Loaded on first use. That is a tenth of a search's whole time, and a search needs none of it. */
const crypto = (): typeof Crypto => (loaded ??= process.getBuiltinModule('node:crypto'));

/** A stable id for the parts, in that order. */
export function idOf(...parts: (string | number)[]): string {
  return crypto().hash('sha256', parts.join('\0')).slice(0, 20);
}

export function randomId(): string {
  // Node draws these in bulk, which `randomBytes` does not. The parts taken are all random.
  const uuid = crypto().randomUUID();
  return uuid.slice(0, 8) + uuid.slice(-12);
}

/**
 * An event's id: from its natural key when it has one, so that reading it again adds nothing.
 * The time leads because ids that arrive in order are much cheaper to index.
 */
export function eventId(time: number, ...naturalKey: (string | number)[]): string {
  const prefix = Math.max(0, Math.floor(time)).toString(36).padStart(9, '0');
  return prefix + (naturalKey.length > 0 ? idOf(...naturalKey) : randomId());
}
