/** The sample's two projects and personal files. Some entries are wrong on purpose. */
import { daysAgo, type Files, type SampleCommit } from './repository.ts';

export const RETRY_RULE = '- Retry a failed gateway call at most 3 times.';

const FIRST_RULES = `# Orders

## Money

- Store all amounts as integer cents, never as floats.
- Refunds are calculated in \`src/billing/refund.ts\`.
- Retry a failed gateway call at most 5 times.

## Working here

- Use pnpm for every script.
- Run \`pnpm test\` before each commit.
`;

export const ORDERS_RULES = `${FIRST_RULES.replace(/- Retry.*/, RETRY_RULE)}- Never edit a migration that has been released. Add a new one.
`;

const ORDERS_AGENTS = `# Orders

- The service runs on Node 22 with PostgreSQL 16.
- Retry a failed gateway call at most 5 times.
- Every webhook handler must be idempotent, because the gateway delivers at least once.
- Log in JSON, with the order id on every line.
`;

const DECISIONS = `# Decisions

## Queue for settlement

- Decision: Settlement jobs go through a PostgreSQL table, not Redis.
- Reason: A job and its order must change in one transaction.

## Public API

- Decision: The public API is versioned in the path, as in /v2/orders.
- Reason: Old mobile clients cannot set headers.
`;

const REFUND_CODE = `export function refundable(paid: number, refunded: number): number {
  return Math.max(0, paid - refunded);
}
`;

export const ORDERS_HISTORY: SampleCommit[] = [
  {
    subject: 'Start the orders service',
    date: daysAgo(41),
    files: {
      'CLAUDE.md': FIRST_RULES,
      'package.json': '{ "name": "orders", "scripts": { "test": "vitest run" } }\n',
      'src/billing/refund.ts': REFUND_CODE,
      'src/billing/invoice.ts': 'export const CURRENCY = "EUR";\n',
    },
  },
  {
    subject: 'Add instructions for Codex and Cursor',
    date: daysAgo(27),
    files: {
      'AGENTS.md': ORDERS_AGENTS,
      'memory/decision.md': DECISIONS,
      '.cursor/rules/api.mdc': `---
description: HTTP handlers
globs: src/api/**
---

- Validate every request body before it reaches the database.
- Answer a repeated idempotency key with the first response.
`,
    },
  },
  {
    subject: 'Retry the gateway less often',
    date: daysAgo(12),
    files: { 'CLAUDE.md': ORDERS_RULES },
  },
  {
    subject: 'Move refunds into payments',
    date: daysAgo(4),
    files: { 'src/billing/refund.ts': null, 'src/payments/refund.ts': REFUND_CODE },
  },
];

export const RECONCILE_RULES = `# 对账服务

- 金额一律以分为单位存储，不使用浮点数。
- 对账任务每天凌晨两点运行，时区为 Asia/Shanghai。
- 差异记录必须保留 180 天。
- 发布流程见 @docs/release.md
`;

export const RECONCILE_HISTORY: SampleCommit[] = [
  {
    subject: '初始化对账服务',
    date: daysAgo(19),
    files: {
      'CLAUDE.md': RECONCILE_RULES,
      'AGENTS.md': '# 对账服务\n\n- 提交之前先运行全部测试。\n- 日志中不得出现完整的银行卡号。\n',
      'reconcile.py': 'BATCH_SIZE = 500\n',
    },
  },
];

export const PERSONAL_FILES: Files = {
  '.claude/CLAUDE.md': `- Keep answers short, and show the diff before the explanation.
- Ask before adding a dependency.
`,
  '.codex/AGENTS.md': '- Write commit subjects in the imperative.\n',
  // The signs that Cursor and OpenCode are installed.
  '.cursor/extensions/extensions.json': '[]\n',
  '.local/share/opencode/storage.json': '{}\n',
};

/** What Claude Code keeps for itself about the orders project. */
export const AUTO_MEMORY: Files = {
  'MEMORY.md': '- [Flaky webhook test](flaky-webhook-test.md): freeze the clock\n',
  'flaky-webhook-test.md': `---
name: Flaky webhook test
description: Why the webhook signature test fails around midnight
type: feedback
---

The webhook signature includes the date, so freeze the clock in any test that signs a payload.
`,
};
