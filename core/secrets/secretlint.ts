import { lintSource } from '@secretlint/core';
import { secretLintProfiler } from '@secretlint/profiler';
import { rules } from '@secretlint/secretlint-rule-preset-recommend';

// The profiler keeps a record of every call.
secretLintProfiler.setEnabled(false);

/**
 * `filter-comments` would let the text switch detection off. The two for addresses hide the whole
 * address, where only its password has to go.
 */
const UNWANTED = /filter-comments|basicauth|database-connection-string/;

export async function findVendorTokens(content: string): Promise<string[]> {
  const wanted = rules.filter((rule) => !UNWANTED.test(rule.meta.id));
  const { messages } = await lintSource({
    source: { content, filePath: 'memory.md', ext: '.md', contentType: 'text' },
    options: {
      noPhysicFilePath: true,
      config: { rules: wanted.map((rule) => ({ id: rule.meta.id, rule })) },
    },
  });
  // Where a rule reports the value, that is exact and its range is not.
  return messages.map(({ data, range }) => {
    const value = (data as { KEY?: unknown } | undefined)?.KEY;
    return typeof value === 'string' && content.includes(value) ? value : content.slice(...range);
  });
}
