/** A type's fields as a person types them: `name: kind`, or `name: one, of, these`, a line each. */
import { FIELD_KINDS, type FieldSchema, type MemoryType } from '../../shared/model.ts';

type Schemas = MemoryType['fields'];

export function toFieldLines(fields: Schemas): string[] {
  return Object.entries(fields).map(([name, schema]) => `${name}: ${[schema].flat().join(', ')}`);
}

export function fromFieldLines(text: string): Schemas {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  return Object.fromEntries(
    lines.map((line) => {
      const [name = '', ...rest] = line.split(/[:：]/);
      return [name.trim(), schemaOf(rest.join(':').trim() || 'text')];
    }),
  );
}

function schemaOf(typed: string): FieldSchema {
  const kind = FIELD_KINDS.find((each) => each === typed.toLowerCase());
  if (kind) return kind;
  const values = typed.split(/[,，]/).flatMap((value) => value.trim() || []);
  // One word is far more often a misspelt kind than a list of one.
  if (values.length > 1) return values;
  throw new Error(
    `"${typed}" is no kind of value. Give ${FIELD_KINDS.join(', ')}, or a list with commas.`,
  );
}
