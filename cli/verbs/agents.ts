import type { Connectable } from '../../shared/agent-views.ts';
import { changeLines, checkLines } from '../render-agents.ts';
import { ask, printLines } from '../terminal.ts';
import type { Verb } from '../verb.ts';

const DIRECTIONS = {
  connect: { preview: 'previewConnect', done: 'connected', idle: 'is already connected' },
  disconnect: { preview: 'previewDisconnect', done: 'disconnected', idle: 'is not connected' },
} as const;

/** Checked here too, so that a slip is bad usage even in a shell that may not connect. */
async function harnessNamed(typed = ''): Promise<Connectable> {
  const { loadConnectable } = await import('../../core/agents/installers.ts');
  return (await loadConnectable(typed)).id;
}

async function isConfirmed(question: string): Promise<boolean> {
  return /^y(es)?$/.test(await ask(`${question} [y/N] `));
}

function settingsVerb(name: keyof typeof DIRECTIONS, summary: Verb['summary']): Verb {
  const { preview, done, idle } = DIRECTIONS[name];
  return {
    name,
    usage: 'HARNESS [--dry-run] [--yes]',
    summary,
    async run(args, { call }) {
      const harness = await harnessNamed(args.positionals[0]);
      const planned = await call(preview, { harness });
      const hasChanges = planned.changes.length > 0;
      if (!args.has('json')) printLines(changeLines(planned.changes));
      if (args.has('dry-run')) {
        const line = hasChanges ? 'Nothing was changed.' : `${harness} ${idle}.`;
        return { value: planned, lines: () => [line] };
      }

      const asks = hasChanges && process.stdin.isTTY && !args.has('yes') && !args.has('json');
      if (asks && !(await isConfirmed('Make these changes?'))) {
        return { lines: () => ['Nothing was changed.'], isFailure: true };
      }
      const connection = await call(name, { harness });
      const state = hasChanges ? `is ${done}` : idle;
      return { value: connection, lines: () => [`${harness} ${state}.`, ...connection.nextSteps] };
    },
  };
}

export const AGENT_VERBS: Verb[] = [
  settingsVerb('connect', async () => {
    const { CONNECTABLE } = await import('../../core/agents/installers.ts');
    return `Add the hooks and the MCP server to ${CONNECTABLE.join(', ')}`;
  }),
  settingsVerb('disconnect', "Take them out of a harness's settings again"),
  {
    name: 'doctor',
    usage: '[HARNESS]',
    summary: 'Try what connected agents run, and explain what is wrong',
    async run({ positionals: [typed] }, { call }) {
      const harness = typed === undefined ? undefined : await harnessNamed(typed);
      const checks = await call('doctor', { harness });
      const isFailure = checks.some(({ result }) => result === 'error');
      return { value: checks, lines: () => checkLines(checks), isFailure };
    },
  },
];
