import type { Driver } from './driver.ts';
import type { Step } from './model.ts';
import { installed, PLATFORM, startProgram } from './program.ts';

const PROGRAM = installed(`opencode-${PLATFORM}`, 'bin', 'opencode');

const config = (origin: string) => ({
  model: 'mock/mock-1',
  small_model: 'mock/mock-1',
  enabled_providers: ['mock'],
  autoupdate: false,
  share: 'disabled',
  snapshot: false,
  lsp: false,
  formatter: false,
  // With no recent messages kept, only a hook can bring something across a compaction.
  compaction: { tail_turns: 0 },
  provider: {
    mock: {
      npm: '@ai-sdk/openai-compatible',
      options: { baseURL: `${origin}/v1`, apiKey: 'dummy' },
      models: { 'mock-1': { limit: { context: 200_000, output: 8000 } } },
    },
  },
});

function deltaOf(step: Step, id: string) {
  if ('say' in step) return { role: 'assistant', content: step.say };
  const [name, input] =
    'shell' in step
      ? ['bash', { command: step.shell, description: 'Run it' }]
      : ['memoscope_remember', step.remember];
  const call = { name, arguments: JSON.stringify(input) };
  return {
    role: 'assistant',
    tool_calls: [{ index: 0, id: `call_${id}`, type: 'function', function: call }],
  };
}

export const openCode: Driver = {
  id: 'opencode',

  protocol: {
    path: '/v1/chat/completions',
    kindOf(body) {
      if (JSON.parse(body).tools?.length > 0) return 'turn';
      return body.includes('Work State') ? 'summary' : 'aside';
    },
    events(step, id) {
      const usage = { prompt_tokens: step.fillsContext ? 199_000 : 100, completion_tokens: 10 };
      const finish = 'say' in step ? 'stop' : 'tool_calls';
      return [
        { id, choices: [{ index: 0, delta: deltaOf(step, id) }] },
        { id, choices: [{ index: 0, delta: {}, finish_reason: finish }], usage },
      ];
    },
  },

  setUp: (origin) => ({
    files: { '~/.config/opencode/opencode.json': JSON.stringify(config(origin), null, 2) },
    env: {
      OPENCODE_DISABLE_AUTOUPDATE: '1',
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
      OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
      // It tries to install its plugin types, which Memoscope's plugin does without.
      npm_config_offline: 'true',
    },
  }),

  async open(place) {
    const server = startProgram(
      [PROGRAM, 'serve', '--hostname', '127.0.0.1', '--port', '0'],
      place,
    );
    const [origin] = /http:\S+/.exec(await server.until(/listening on/))!;
    const post = async (path: string, body: object) => {
      const response = await fetch(origin + path, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body),
      });
      if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
      return response.json();
    };
    const { id } = await post('/session', {});
    return {
      prompt: (text) => post(`/session/${id}/message`, { parts: [{ type: 'text', text }] }),
      compact: () => post(`/session/${id}/summarize`, { providerID: 'mock', modelID: 'mock-1' }),
    };
  },

  oneShot: (prompt) => [PROGRAM, 'run', prompt],
};
