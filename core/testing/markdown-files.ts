import * as fc from 'fast-check';

// Few words, so that identical lines are common.
const words = fc
  .array(fc.constantFrom('Use', 'pnpm', 'tests', '`a.ts`', '回调', 'नियम'), {
    minLength: 1,
    maxLength: 4,
  })
  .map((list) => `Do ${list.join(' ')}`);

const block = fc
  .tuple(words, words)
  .chain(([a, b]) =>
    fc.constantFrom(
      `## ${a}`,
      `${a}.`,
      `- ${a}\n- ${b}`,
      `* ${a}\n  * ${b}`,
      `1. ${a}\n\n   ${b}`,
      `> ${a}\n> ${b}`,
      `${a}:\n\`\`\`sh\n${b}\n\`\`\``,
      `| A | B |\n|---|---|\n| ${a} | ${b} |\n| ${b}   | x |`,
      `## D-1\n日期：2025-03-18\n决策：${a}\n影响：${b}`,
      `- 2025-03-18T10:02:11 | ${a} | ${b}`,
      '<!-- generated -->',
      '---',
    ),
  );

/** Memory files with every kind of entry, loosely and tightly spaced. */
export const markdownFiles = fc
  .array(fc.tuple(block, fc.constantFrom('\n\n', '\n\n', '\n', '\n\n\n')), {
    minLength: 1,
    maxLength: 6,
  })
  .map((blocks) => `# Title\n\n${blocks.flat().join('')}`);
