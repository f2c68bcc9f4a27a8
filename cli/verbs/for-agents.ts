import { MemoscopeError } from '../../shared/errors.ts';
import { PERSONAL } from '../../shared/model.ts';
import { SHELL_PROTOCOL } from '../../shared/protocol.ts';
import { DEFAULT_PROXY_PORT, SMALLEST_PROXY_BUDGET } from '../../shared/proxy-views.ts';
import type { Verb } from '../verb.ts';

export const VERBS_FOR_AGENTS: Verb[] = [
  {
    name: 'handoff',
    usage: 'SESSION',
    summary: 'Print a brief of a session, to continue it in another agent',
    async run({ positionals: [session = ''] }, { call }) {
      const brief = await call('handoff', { session });
      return { value: brief, lines: () => brief.text.trimEnd().split('\n') };
    },
  },
  {
    name: 'protocol',
    usage: '',
    summary: 'Print a section for AGENTS.md, for agents that have only a shell',
    run: () =>
      Promise.resolve({
        value: { text: SHELL_PROTOCOL },
        lines: () => SHELL_PROTOCOL.trimEnd().split('\n'),
      }),
  },
  {
    name: 'mcp',
    usage: '[--project DIR] [--store DIR]',
    summary: 'Serve MCP on standard input and output',
    async run(args) {
      (await import('../mcp/stdio.ts')).serveOverStdio(args.one('project'));
      return { lines: () => [] };
    },
  },
  {
    name: 'proxy',
    usage: '--upstream URL [--port N] [--restore] [--budget TOKENS] [--project DIR]',
    summary: 'Stand between a client and its model, and give receipts for what it drops',
    async run(args, session) {
      const port = args.count('port', [0, 65_535]) ?? DEFAULT_PROXY_PORT;
      const budget = args.count('budget', [SMALLEST_PROXY_BUDGET, Infinity]) ?? null;
      // A store that cannot be opened must not keep a client from its model.
      const checkout = await session
        .enterProject(args, { isWriting: true })
        .catch((error: unknown) => {
          if (error instanceof MemoscopeError && error.code === 'not-found') throw error;
        });
      return (await import('../proxy.ts')).runProxy({
        upstream: args.one('upstream') ?? '',
        port,
        restore: args.has('restore'),
        budget,
        scope: checkout?.project ?? PERSONAL,
      });
    },
  },
  {
    name: 'hook',
    usage: 'HARNESS [--store DIR]',
    summary: "Answer one of a harness's hooks, whose payload is on standard input",
    async run({ positionals: [harness] }) {
      await (await import('../hook.ts')).hook(harness);
      return { lines: () => [] };
    },
  },
];
