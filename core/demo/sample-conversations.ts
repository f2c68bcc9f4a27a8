/** The sample's conversations. Their summaries drop and bend rules in the ways that real ones do. */
import { ORDERS_RULES, RECONCILE_RULES, RETRY_RULE } from './sample-files.ts';
import type { Conversation } from './transcripts.ts';

export const SETTLEMENT: Conversation = {
  title: 'Rework nightly settlement',
  endedMinutesAgo: 4,
  turns: [
    { loaded: 'CLAUDE.md', content: ORDERS_RULES },
    { said: 'Rework the nightly settlement so that it can resume after a crash.' },
    { replied: 'The job keeps its position in memory, so a crash starts it from the first order.' },
    { said: 'Never run the settlement script against the production database from a laptop.' },
    { ran: 'pnpm test settlement', output: '14 passed' },
    { said: 'Keep each settlement batch at 200 orders.' },
    { replied: 'I added a checkpoint table. Each batch commits together with its checkpoint.' },
    { said: 'Always write the audit row before calling the gateway.' },
    { said: 'Use UTC for every settlement cut-off.' },
    { replied: 'The cut-off is now midnight UTC, and the audit row is written first.' },
    {
      summary: `The user asked to rework the nightly settlement so that it can resume after a crash.
- Never run the settlement script against the production database from a laptop.
- Keep each settlement batch at 200 orders.
- Use UTC for every settlement cut-off.
- Always write the audit row before calling the gateway.
A checkpoint table was added, and the tests pass.`,
    },
    { said: 'Now add a report of the orders that failed to settle.' },
    { ran: 'pnpm test report', output: '1 failed: totals differ by 1 cent' },
    { replied: 'The totals differed because fees were rounded per line instead of per order.' },
    { said: 'Do not include customer email addresses in the report.' },
    { ran: 'pnpm test', output: '62 passed' },
    { replied: 'The report lists order ids, amounts and the error from the gateway.' },
    {
      summary: `The nightly settlement can resume after a crash, and a report lists the orders that failed to settle.
- Keep each settlement batch at 500 orders.
- Use UTC for every settlement cut-off.
- Do not include customer email addresses in the report.
Next: schedule the job.`,
    },
    { said: 'Schedule it, and always alert the on-call channel when a run takes over an hour.' },
    { replied: 'The job is scheduled, with an alert after 60 minutes.' },
  ],
};

/** What the agent saved, which is not what it was told. */
export const MISQUOTED_RULE = `${RETRY_RULE}\n- Production never calls the payment gateway.`;

export const CALLBACKS: Conversation = {
  title: 'Fix payment callbacks',
  endedMinutesAgo: 0,
  turns: [
    { loaded: 'CLAUDE.md', content: ORDERS_RULES },
    { said: 'Why do the callback tests time out?' },
    { replied: 'They wait for the real gateway, which the test network cannot reach.' },
    { said: 'The test environment never calls the payment gateway. Remember that.' },
    { edited: 'CLAUDE.md', before: RETRY_RULE, after: MISQUOTED_RULE },
  ],
};

export const REFUND_WEBHOOK: Conversation = {
  title: 'Add a refund webhook',
  endedMinutesAgo: 26 * 60,
  turns: [
    { said: 'Add a refund webhook' },
    { said: 'Always verify the signature before parsing the body.' },
    { ran: 'pnpm test webhooks', output: '9 passed' },
    { replied: 'The handler verifies the signature and ignores events that it has seen.' },
    { summary: null },
    { said: 'Document the new endpoint.' },
    { replied: 'The endpoint is described in the API guide.' },
  ],
};

export const BANK_STATEMENTS: Conversation = {
  title: '导入银行对账单',
  endedMinutesAgo: 5 * 60,
  turns: [
    { loaded: 'CLAUDE.md', content: RECONCILE_RULES },
    { said: '给对账任务加上银行对账单的导入。' },
    { said: '退款必须先经过人工审核，不要自动冲正。' },
    { replied: '明白。有差异的退款会进入待审核队列。' },
    { said: '对账单文件一律使用 GBK 编码读取。' },
    { ran: 'pytest -q', output: '31 passed' },
    { replied: '导入已经完成，重复的流水号会被跳过。' },
    { summary: '用户要求给对账任务加上银行对账单的导入。\n- 对账单文件一律使用 GBK 编码读取。' },
    { said: '再补一个导入失败时的重试。' },
    { replied: '已加上重试，间隔逐次加倍。' },
  ],
};
