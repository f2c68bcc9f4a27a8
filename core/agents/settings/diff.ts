import { structuredPatch } from 'diff';
import { redactorFor, secretsIn } from '../../secrets/redact.ts';

const PRIVATE_NAME = /env|header|key|token|secret|passw|auth|credential/i;
/** Hosted MCP servers give each user an address with a key in it. */
const ADDRESS = /\bhttps?:\/\/[^\s"']+/g;
const LONG_PART = /(?<=[/=])(?=[\w%+-]*\d)[\w%+-]{20,}/g;
/** Shorter values are switches and numbers, and hiding them would blank out other settings. */
const SHORTEST_SECRET = 4;

/** A unified diff without its header, and without the secrets of the settings that it shows. */
export async function diffOf(before: string, after: string, settings: unknown): Promise<string> {
  const { hunks } = structuredPatch('', '', before, after, '', '', { context: 2 });
  const diff = hunks
    .flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
      ...lines.map((line) => line.replace(/\r$/, '')),
    ])
    .join('\n');
  return withoutSecrets(diff, settings);
}

/** Hides what looks like a secret, and what the settings keep where secrets go. */
export async function withoutSecrets(text: string, settings: unknown): Promise<string> {
  const literals = privateValues(settings)
    .filter((value) => value.length >= SHORTEST_SECRET)
    .flatMap((value) => [JSON.stringify(value), `'${value}'`]);
  const inAddresses = (text.match(ADDRESS) ?? []).flatMap(
    (address) => address.match(LONG_PART) ?? [],
  );
  return redactorFor(text, [...literals, ...inAddresses, ...(await secretsIn(text))]).hide(text);
}

function privateValues(value: unknown, isPrivate = false): string[] {
  if (typeof value === 'string') return isPrivate ? [value] : [];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    // In a list of arguments, a flag names the value after it.
    const name = Array.isArray(value) ? /^-.*/.exec(String(value[Number(key) - 1]))?.[0] : key;
    return privateValues(inner, isPrivate || PRIVATE_NAME.test(name ?? ''));
  });
}
