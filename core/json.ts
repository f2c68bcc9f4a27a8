/** Another program's JSON, where any field may be missing or of any type. */

export type Json = Record<string, unknown>;

export function isObject(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function asRecord(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** JSON that could be parsed can still be nested too deeply to be written again. */
export function toJson(value: unknown): string {
  try {
    return JSON.stringify(value) ?? '';
  } catch {
    return '';
  }
}

export function asText(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

/** An id, a path or a title, for which empty means absent. */
export function asName(value: unknown): string | undefined {
  return asText(value) || undefined;
}

export function asCount(value: unknown): number | undefined {
  return typeof value === 'number' && Number.isSafeInteger(value) && value >= 0 ? value : undefined;
}

export function asList(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function asTexts(value: unknown): string[] {
  return asList(value).filter((item) => typeof item === 'string');
}

export function sumOfCounts(...values: unknown[]): number | undefined {
  return values.reduce<number>((sum, value) => sum + (asCount(value) ?? 0), 0) || undefined;
}

/** The text of a message's content, which is a string or a list of blocks. Images have none. */
export function textOf(content: unknown, separator = '\n'): string {
  if (typeof content === 'string') return content;
  return asList(content)
    .map((block) => (typeof block === 'string' ? block : asText(asRecord(block).text)))
    .filter((text) => text !== '')
    .join(separator);
}
