/** Holdings as they may be stored: without secrets, and within the store's limits. */
import type { Fields } from '../../../shared/model.ts';
import { excerpt, withCommas } from '../../../shared/text.ts';
import { LIMITS } from '../../limits.ts';
import { hideInBulk } from '../../secrets/bulk.ts';
import type { Entity, Holdings, Link, Step } from '../holdings.ts';
import type { Tally } from '../notes.ts';
import type { Pace } from '../pace.ts';

type Hide = (text: string) => string;

export interface SafeHoldings {
  entities: Entity[];
  links: Link[];
  file: string | undefined;
}

export async function safeHoldings(
  { entities, links, text: whole }: Holdings,
  file: string | undefined,
  tally: Tally,
  pace: Pace,
): Promise<SafeHoldings> {
  const texts = new Set([file, whole, ...entities.flatMap(textsOf), ...links.flatMap(textsOfLink)]);
  const hideSecrets = await hideInBulk(
    [...texts].map((text) => tidy(text ?? '')),
    new Set(),
  );
  const hide: Hide = (raw) => {
    const text = tidy(raw);
    const hidden = hideSecrets?.(text) ?? text;
    if (hidden !== text) tally.count('Values with a secret redacted');
    return hidden;
  };
  return {
    entities: await pace('Redacting', entities, (entity) => safeEntity(entity, hide, tally)),
    links: links.map((link) => ({
      ...withSafeAuthor(link, hide),
      label: asName(hide(link.label)) || 'relates to',
    })),
    file: file && hide(file),
  };
}

function textsOf({ type, name, textField, versions }: Entity): (string | undefined)[] {
  // A field's name can be what marks its value as a secret, and so can the name of a setting.
  const labelled = versions.flatMap(({ fields, author }) => [
    author?.name,
    ...Object.entries(fields).map(([field, value]) => `${field}: ${value}`),
    name && `${name}: ${fields[textField ?? 'text']?.slice(0, 400) ?? ''}`,
  ]);
  return [type, ...labelled];
}

function textsOfLink({ label, author }: Link): (string | undefined)[] {
  return [label, author?.name];
}

function safeEntity(entity: Entity, hide: Hide, tally: Tally): Entity {
  // One place is kept for the text, which may come from the name.
  const kept = new Set([entity.textField ?? 'text']);
  const fieldName = (field: string): string => asName(hide(field)) || 'unnamed';
  const safeFields = (fields: Fields): Fields => {
    const entries = Object.entries(fields).filter(([field]) => {
      if (kept.size < LIMITS.fieldsPerMemory - 1) kept.add(field);
      if (!kept.has(field)) tally.count('Values left out of memories with too many fields');
      return kept.has(field);
    });
    return Object.fromEntries(
      entries.map(([field, value]) => [fieldName(field), withinLimit(hide(value), tally)]),
    );
  };
  return {
    key: entity.key,
    exportedAs: entity.exportedAs,
    type: asName(hide(entity.type)).toLowerCase(),
    name: entity.name === undefined ? undefined : asName(hide(entity.name)) || 'Unnamed',
    topic: entity.topic && hide(entity.topic),
    under: entity.under && { label: hide(entity.under.label), bare: hide(entity.under.bare) },
    textField: entity.textField && fieldName(entity.textField),
    versions: entity.versions.map((version) => ({
      ...withSafeAuthor(version, hide),
      fields: safeFields(version.fields),
    })),
  };
}

function withSafeAuthor<Authored extends Step>(step: Authored, hide: Hide): Authored {
  const { author } = step;
  return author?.name ? { ...step, author: { ...author, name: asName(hide(author.name)) } } : step;
}

function tidy(text: string): string {
  return text.replace(/\r\n?/g, '\n').replaceAll('\0', '').trim().toWellFormed();
}

function asName(text: string): string {
  return excerpt(text, LIMITS.nameLength);
}

function withinLimit(value: string, tally: Tally): string {
  if (value.length <= LIMITS.textLength) return value;
  tally.count(`Values cut to the limit of ${withCommas(LIMITS.textLength)} characters`);
  return `${value.slice(0, LIMITS.textLength - 1).toWellFormed()}…`;
}

/** A name with an ending that tells it from another, still within the limit. */
export function qualified(name: string, qualifier: string | number): string {
  const ending = ` (${qualifier})`;
  return excerpt(name, LIMITS.nameLength - ending.length) + ending;
}
