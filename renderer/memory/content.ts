import type { Fields } from '../../shared/model.ts';
import type { FieldChange } from '../../shared/views.ts';

/** What a memory says, now or at some step of its timeline. */
export interface Content {
  text: string;
  fields: Fields;
}

/** The fields without the one that repeats the text under a record's own label. */
export function otherFields(fields: Fields, textField: string | null): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => name !== textField));
}

export function withChanges(
  content: Content,
  changes: FieldChange[],
  textField: string | null,
): Content {
  const changed = { text: content.text, fields: { ...content.fields } };
  for (const { field, after } of changes) {
    if (field === (textField ?? 'text')) changed.text = after ?? '';
    else changed.fields[field] = after ?? '';
  }
  return changed;
}

/** Only what differs, as `correct` takes it: each field that is sent becomes the person's to keep. */
export function editsBetween(
  base: Content,
  wanted: Content,
  textField: string | null,
): Partial<Content> {
  const names = Object.keys(otherFields({ ...base.fields, ...wanted.fields }, textField));
  const fields = names
    .filter((name) => (wanted.fields[name] ?? '') !== (base.fields[name] ?? ''))
    .map((name) => [name, wanted.fields[name] ?? ''] as const);
  return {
    ...(wanted.text !== base.text && { text: wanted.text }),
    ...(fields.length > 0 && { fields: Object.fromEntries(fields) }),
  };
}
