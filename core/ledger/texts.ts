/** Their values are ids and keywords, which a placeholder would break. */
const STRUCTURAL = new Set(
  `id kind scope memory action supersedes writes verdict via type slot checkout source hash version
   into other to origin observation undoes session record nativeId parent forkOf callId carried key
   keys connection pull above below statements`.split(/\s+/),
);

/** The value with each of its texts changed, and the very same value where none does. */
export function withTexts<Value>(
  value: Value,
  change: (text: string, name: string) => string,
  name = '',
): Value {
  if (typeof value === 'string') return change(value, name) as Value;
  if (typeof value !== 'object' || value === null) return value;
  let copy: Record<string, unknown> | undefined;
  for (const [key, inner] of Object.entries(value)) {
    // A memory's own fields may have any name.
    const changed: unknown =
      name !== 'fields' && STRUCTURAL.has(key) ? inner : withTexts(inner, change, key);
    if (changed === inner) continue;
    copy ??= Object.assign(Array.isArray(value) ? [] : {}, value) as Record<string, unknown>;
    copy[key] = changed;
  }
  return (copy ?? value) as Value;
}
