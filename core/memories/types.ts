/** The schemas of memories. Only `text` is required, since agents fill in big schemas badly. */
import { BUILT_IN } from '../../shared/built-in-types.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import { type Fields, type FieldSchema, type MemoryType } from '../../shared/model.ts';
import { excerpt, withCommas } from '../../shared/text.ts';
import type { Store } from '../ledger/store.ts';
import { LIMITS } from '../limits.ts';

const KINDS: Record<
  Exclude<FieldSchema, string[]>,
  [isValid: (value: string) => boolean, wanted: string]
> = {
  text: [() => true, 'text'],
  number: [(value) => /^-?\d+(\.\d+)?$/.test(value), 'a number'],
  boolean: [(value) => /^(true|false)$/.test(value), 'true or false'],
  date: [isDate, 'a date such as 2027-01-31'],
  url: [(value) => URL.canParse(value) && value.includes('://'), 'a URL'],
};

function isDate(value: string): boolean {
  const day = /^\d{4}-\d\d-\d\d/.exec(value)?.[0];
  // `Date` rolls 30 February over into March.
  return (
    day !== undefined &&
    !Number.isNaN(Date.parse(value)) &&
    new Date(day).toISOString().startsWith(day)
  );
}

export function allTypes(store: Store): MemoryType[] {
  const rows = store.all<{ name: string; fields: string }>(
    "SELECT name, fields FROM types WHERE fields <> 'null' ORDER BY name",
  );
  return [
    ...BUILT_IN,
    ...rows.map(({ name, fields }) => ({
      name,
      fields: JSON.parse(fields) as MemoryType['fields'],
    })),
  ];
}

export function typeNames(store: Store): string[] {
  return allTypes(store).map(({ name }) => name);
}

export function typeNamed(store: Store, name: string): MemoryType {
  const type = allTypes(store).find((known) => known.name === name.trim().toLowerCase());
  if (type) return type;
  throw new MemoscopeError(
    'invalid',
    `There is no type "${name}". The types are ${typeNames(store).join(', ')}.`,
  );
}

/** The values as they are stored: trimmed, with plain line ends. */
export function tidyFields(fields: Fields): Fields {
  const entries = Object.entries(fields);
  if (entries.length > LIMITS.fieldsPerMemory) {
    throw new MemoscopeError('invalid', `A memory has at most ${LIMITS.fieldsPerMemory} fields.`);
  }
  return Object.fromEntries(
    entries.map(([name, value]) => [tidyName(name, 'A field name'), tidyValue(name, value)]),
  );
}

function tidyValue(name: string, value: string): string {
  if (value.length > LIMITS.textLength) {
    const limit = withCommas(LIMITS.textLength);
    throw new MemoscopeError(
      'invalid',
      `"${name}" is longer than the limit of ${limit} characters.`,
    );
  }
  const tidy = value.replace(/\r\n?/g, '\n').replaceAll('\0', '').trim().toWellFormed();
  if (name === 'text' && tidy === '')
    throw new MemoscopeError('invalid', 'The text of a memory cannot be empty.');
  return tidy;
}

export function tidyName(name: string, what: string): string {
  const tidy = name.replace(/\s+/g, ' ').trim();
  if (tidy !== '' && tidy.length <= LIMITS.nameLength) return tidy;
  throw new MemoscopeError('invalid', `${what} needs 1 to ${LIMITS.nameLength} characters.`);
}

export function checkFields(type: MemoryType, fields: Fields): void {
  for (const [name, schema] of Object.entries(type.fields)) {
    const value = Object.hasOwn(fields, name) ? fields[name] : undefined;
    const [isValid, wanted] = Array.isArray(schema)
      ? [(given: string) => schema.includes(given), `one of ${schema.join(', ')}`]
      : KINDS[schema];
    if (value && !isValid(value)) {
      throw new MemoscopeError(
        'invalid',
        `The field "${name}" of a ${type.name} must be ${wanted}, not "${excerpt(value, 60)}".`,
      );
    }
  }
}
