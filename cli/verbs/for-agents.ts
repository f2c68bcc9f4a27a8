import { SHELL_PROTOCOL } from '../../shared/protocol.ts';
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
    name: 'hook',
    usage: 'HARNESS [--store DIR]',
    summary: "Answer one of a harness's hooks, whose payload is on standard input",
    async run({ positionals: [harness] }) {
      await (await import('../hook.ts')).hook(harness);
      return { lines: () => [] };
    },
  },
];
