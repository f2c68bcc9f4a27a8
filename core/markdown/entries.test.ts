import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { markdownFiles } from '../testing/markdown-files.ts';
import { parseDocument, type Shape } from './entries.ts';
import { splitLines } from './lines.ts';
import { referencesOf } from './references.ts';

const parse = (text: string, path = 'CLAUDE.md', shape: Shape = 'entries') =>
  parseDocument(splitLines(text), { path, shape, knownTypes: ['decision', 'recipe'] });
const texts = (text: string) => parse(text).entries.map(({ fields }) => fields.text);

describe('entries', () => {
  test('are items with children, paragraphs with code, rows and quotes, under their headings', () => {
    const { entries } = parse(
      '# Shop\n\n## Build\n\nRun this:\n\n```sh\nmake all\n```\n\n1. First\n   - child\n2. Second\n\n' +
        '| Port | Use |\n| --- | --- |\n| 80   | web |\n\n> Quoted\n> twice\n\n# Other\n\n* Star\n',
    );
    expect(
      entries.map(({ fields, context, start }) => [start + 1, fields.text, context.join(' > ')]),
    ).toEqual([
      [5, 'Run this:\n\n```sh\nmake all\n```', 'Shop > Build'],
      [11, 'First\n- child', 'Shop > Build'],
      [13, 'Second', 'Shop > Build'],
      [17, '80 | web', 'Shop > Build > Port | Use'],
      [19, 'Quoted\ntwice', 'Shop > Build'],
      [24, 'Star', 'Other'],
    ]);
  });

  test.each([
    ['on adjacent lines', '\n', '：'],
    ['in paragraphs', '\n\n', '：'],
    ['with a plain colon', '\n', ':'],
  ])('a Chinese record %s is one decision with five fields', (_, separator, colon) => {
    const fields = {
      日期: '2025-03-18',
      状态: '已采纳',
      背景: '回调会重复',
      决策: '先查幂等表',
      影响: '多一次查询',
    };
    const body = Object.entries(fields).map(
      ([key, value]) => key + colon + value.replace(/^(?=\d)/, colon === ':' ? ' ' : ''),
    );
    expect(parse(`## 决策记录 D-023\n${body.join(separator)}\n`, 'notes.md').entries).toMatchObject(
      [
        {
          type: 'decision',
          name: '决策记录 D-023',
          textField: '决策',
          fields: {
            日期: '2025-03-18',
            状态: '已采纳',
            背景: '回调会重复',
            text: '先查幂等表',
            影响: '多一次查询',
          },
          statedAt: new Date(2025, 2, 18).getTime(),
        },
      ],
    );
  });

  test.each([
    '## Queue\n**Decision:** Use an outbox\n**Reason:** No broker\n',
    '## Queue\n\n- **Decision**: Use an outbox\n- **Reason**: No broker\n',
    '## Queue\n\nDecision:\nUse an outbox\n\nReason:\nNo broker\n',
  ])('a record reads the same as %j', (text) => {
    expect(parse(text).entries).toMatchObject([
      { name: 'Queue', fields: { text: 'Use an outbox', Reason: 'No broker' } },
    ]);
  });

  test('labelled bullets, warnings and repeated labels are not records', () => {
    expect(texts('## Stack\n- Web: React\n- Data: Postgres\n')).toHaveLength(2);
    expect(texts('## Rules\nIMPORTANT: run tests\n\nNOTE: they are slow\n')).toHaveLength(2);
    expect(texts('## Help\nProblem: a\n\nSolution: b\n\nProblem: c\n\nSolution: d\n')).toHaveLength(
      4,
    );
  });

  test('a line appended after a record is an entry of its own', () => {
    expect(texts('## D-1\nStatus: done\nDecision: yes\n- Later note\n')).toEqual([
      'yes',
      'Later note',
    ]);
  });

  test('timestamp lines are dated, with or without a bullet', () => {
    const { entries } = parse(
      '- 2025-03-18T10:02:11 | 标题 | 详情\n2025-03-19 08:00Z | second\n2025-03-20 | third\n',
    );
    expect(entries.map(({ fields, statedAt }) => [fields.text, statedAt])).toEqual([
      ['标题 | 详情', new Date(2025, 2, 18, 10, 2, 11).getTime()],
      ['second', Date.UTC(2025, 2, 19, 8)],
      ['third', new Date(2025, 2, 20).getTime()],
    ]);
  });

  test('a sentence appended below a list stands alone, and a wrapped line does not', () => {
    expect(texts('- Use pnpm\nNever push to main.\n')).toEqual(['Use pnpm', 'Never push to main.']);
    expect(texts('- Use pnpm for all\nscripts here\n')).toEqual(['Use pnpm for all\nscripts here']);
  });

  test('comments, tags, imports, rules and bare labels are not entries', () => {
    expect(
      texts('<!-- a\nb -->\n@AGENTS.md\n\n---\n\nExamples:\n<rules>\n- One\n- Two\n</rules>\n'),
    ).toEqual(['One', 'Two']);
  });

  test('an unclosed fence hides no later entry', () => {
    const { entries, warnings } = parse('Run:\n```sh\nmake\n\n## Next\n\n- Kept\n');
    expect(entries.map(({ fields }) => fields.text)).toEqual(['Run:\n```sh\nmake', 'Kept']);
    expect(warnings).toEqual(['The code fence on line 2 is never closed.']);
  });

  test.each([
    '---\ndescription: a: b: [\nglobs: **/*.ts, *.tsx\n---\n- Rule\n',
    '---\nglobs: *.ts\n\n# Title\n\n- Rule\n',
    '---\n---\n- Rule\n',
  ])('front matter that is not YAML is skipped: %j', (text) => {
    expect(texts(text)).toEqual(['Rule']);
  });

  test('a topic is one entry, typed by its front matter', () => {
    const text =
      '---\nname: outbox\ndescription: "Not \\"Kafka\\""\nmetadata:\n  type: user\n---\n\nOne.\n\nTwo.\n';
    expect(parse(text, 'auto-memory:outbox.md', 'topic').entries).toMatchObject([
      {
        name: 'outbox',
        type: 'preference',
        fields: { text: 'One.\n\nTwo.', description: 'Not "Kafka"' },
      },
    ]);
  });

  test.each([
    ['docs/memory/decision.md', '', 'decision'],
    ['docs/memory/lessons.md', '', 'lesson'],
    ['.claude/rules/api.md', '', 'rule'],
    ['memory-bank/progress.md', '', 'fact'],
    ['docs/memory/lessons.md', '---\ntype: recipe\n---\n', 'recipe'],
  ])('%s %j holds a %s', (path, front, type) => {
    expect(parse(`${front}- Text\n`, path).entries[0]?.type).toBe(type);
  });
});

test('imports are those that Claude Code follows', () => {
  const document = parse(
    'See @docs/a.md and `@b.md`.\n\n参见@c.md\n\n```\n@d.md\n```\n\n- @~/e.md\n',
  );
  expect(referencesOf(document, 'CLAUDE.md').imports).toEqual(['docs/a.md', '~/e.md']);
});

describe('for any file', () => {
  const options = { seed: 7, numRuns: 300 };

  test('entries are in order and never overlap', async () => {
    const noise = fc.array(
      fc.constantFrom(...'- # ``` | : ： > \n \n \r\n --- 1. a B 中 <!-- --> \t *'.split(' '), ' '),
      { maxLength: 80 },
    );
    await fc.assert(
      fc.asyncProperty(
        fc.oneof(
          markdownFiles,
          noise.map((parts) => parts.join('')),
        ),
        (text) => {
          const bounds = parse(text).entries.flatMap(({ start, end }) => [start, end - 0.5]);
          expect(bounds).toEqual(bounds.toSorted((a, b) => a - b));
        },
      ),
      options,
    );
  });

  test('line ends, trailing spaces and a final newline make no difference', async () => {
    await fc.assert(
      fc.asyncProperty(markdownFiles, (text) => {
        for (const variant of [
          text.replaceAll('\n', '\r\n'),
          text.replaceAll('\n', '\r'),
          text.replaceAll('\n', ' \n'),
          text.trimEnd(),
        ]) {
          expect(texts(variant)).toEqual(texts(text));
        }
      }),
      options,
    );
  });
});
