import type { Driver } from './driver.ts';
import type { Step } from './model.ts';
import { installed, PLATFORM, startProgram } from './program.ts';

// Only the shell is allowed here. Memoscope's tools must be allowed by `connect`.
const COMMAND = [
  installed(`@anthropic-ai/claude-code-${PLATFORM}`, 'claude'),
  '--allowedTools=Bash',
  '--permission-mode=acceptEdits',
  '-p',
];
const STREAMING = ['--input-format', 'stream-json', '--output-format', 'stream-json', '--verbose'];

function contentOf(step: Step, id: string) {
  if ('say' in step) {
    return { block: { type: 'text', text: '' }, delta: { type: 'text_delta', text: step.say } };
  }
  const [name, input] =
    'shell' in step
      ? ['Bash', { command: step.shell }]
      : 'delegate' in step
        ? [
            'Agent',
            {
              description: 'Look into it',
              prompt: step.delegate,
              subagent_type: 'general-purpose',
              run_in_background: false,
            },
          ]
        : ['mcp__memoscope__remember', step.remember];
  return {
    block: { type: 'tool_use', id: `toolu_${id}`, name, input: {} },
    delta: { type: 'input_json_delta', partial_json: JSON.stringify(input) },
  };
}

export const claudeCode: Driver = {
  id: 'claude-code',

  protocol: {
    path: '/v1/messages',
    kindOf(body) {
      const { tools = [], messages } = JSON.parse(body);
      if (JSON.stringify(messages.slice(-2)).includes('<summary> block')) return 'summary';
      return tools.length > 0 ? 'turn' : 'aside';
    },
    events(step, id) {
      const { block, delta } = contentOf(step, id);
      const usage = { input_tokens: step.fillsContext ? 985_000 : 100, output_tokens: 10 };
      const message = { id: `msg_${id}`, type: 'message', role: 'assistant', model: 'mock' };
      const stop = { stop_reason: 'say' in step ? 'end_turn' : 'tool_use' };
      return [
        { type: 'message_start', message: { ...message, content: [], usage } },
        { type: 'content_block_start', index: 0, content_block: block },
        { type: 'content_block_delta', index: 0, delta },
        { type: 'content_block_stop', index: 0 },
        { type: 'message_delta', delta: stop, usage },
        { type: 'message_stop' },
      ];
    },
  },

  setUp: (origin, { env }) => ({
    files: {},
    env: {
      ANTHROPIC_BASE_URL: origin,
      ANTHROPIC_API_KEY: 'dummy-key-for-the-local-mock',
      CLAUDE_CODE_TMPDIR: env.TMPDIR,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_TELEMETRY: '1',
      DISABLE_AUTOUPDATER: '1',
      DISABLE_ERROR_REPORTING: '1',
    },
  }),

  async open(place) {
    const claude = startProgram([...COMMAND, ...STREAMING], place);
    const prompt = (content: string) => {
      claude.send({ type: 'user', message: { role: 'user', content } });
      return claude.until(/"type":"result"/);
    };
    return { prompt, compact: () => prompt('/compact') };
  },

  oneShot: (prompt) => [...COMMAND, prompt],
};
