import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Driver } from './driver.ts';
import type { Step } from './model.ts';
import { installed, startProgram, type Place } from './program.ts';

const COMMAND = [process.execPath, installed('@openai/codex', 'bin', 'codex.js')];

// Without its sandbox, which many containers cannot start.
const config = (origin: string) => `model = "gpt-5.5"
model_provider = "mock"
check_for_update_on_startup = false
web_search = "disabled"
sandbox_mode = "danger-full-access"

[model_providers.mock]
name = "Mock"
base_url = "${origin}/v1"
env_key = "MOCK_KEY"
wire_api = "responses"
request_max_retries = 0
stream_max_retries = 0

[analytics]
enabled = false

[feedback]
enabled = false

[otel]
exporter = "none"
metrics_exporter = "none"

[features]
apps = false
plugins = false
remote_plugin = false
api_key_model_discovery = false
daemon_auto_start = false
daemon_updates = false
unbounded_connection_retries = false
`;

function itemOf(step: Step, id: string) {
  if ('say' in step) {
    const content = [{ type: 'output_text', text: step.say }];
    return { type: 'message', id: `msg_${id}`, role: 'assistant', content };
  }
  const call = { type: 'function_call', call_id: `call_${id}` };
  return 'shell' in step
    ? {
        ...call,
        name: 'exec_command',
        arguments: JSON.stringify({ cmd: step.shell, login: false }),
      }
    : {
        ...call,
        namespace: 'mcp__memoscope',
        name: 'remember',
        arguments: JSON.stringify(step.remember),
      };
}

async function startAppServer(place: Place) {
  const server = startProgram([...COMMAND, 'app-server'], place);
  const request = async (method: string, params: object) => {
    const id = crypto.randomUUID();
    server.send({ id, method, params });
    const { result, error } = JSON.parse(await server.until(new RegExp(id)));
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  };
  await request('initialize', { clientInfo: { name: 'test', version: '0' } });
  server.send({ method: 'initialized' });
  return { ...server, request };
}

export const codex: Driver = {
  id: 'codex',

  protocol: {
    path: '/v1/responses',
    kindOf: (_body, headers) =>
      headers['x-codex-turn-metadata']?.includes('"request_kind":"compaction"')
        ? 'summary'
        : 'turn',
    events(step, id) {
      const tokens = step.fillsContext ? 900_000 : 100;
      const usage = { input_tokens: tokens, output_tokens: 0, total_tokens: tokens };
      return [
        { type: 'response.created', response: { id } },
        { type: 'response.output_item.done', item: itemOf(step, id) },
        { type: 'response.completed', response: { id, usage } },
      ];
    },
  },

  setUp: (origin) => ({
    files: { '~/.codex/config.toml': config(origin) },
    env: { MOCK_KEY: 'dummy' },
  }),

  /** Trusts the hooks as `/hooks` does, with the keys and hashes that Codex reports. */
  async takeNextSteps(place) {
    const server = await startAppServer(place);
    const { data } = await server.request('hooks/list', { cwds: [place.cwd] });
    await server.finish();
    for (const { key, currentHash } of data[0].hooks) {
      const trust = `\n[hooks.state.${JSON.stringify(key)}]\ntrusted_hash = "${currentHash}"\n`;
      appendFileSync(join(place.env.HOME!, '.codex', 'config.toml'), trust);
    }
  },

  async open(place) {
    const server = await startAppServer(place);
    const { thread } = await server.request('thread/start', { cwd: place.cwd });
    const turn = async (method: string, params = {}) => {
      await server.request(method, { threadId: thread.id, ...params });
      await server.until(/"method":"turn\/completed"/);
    };
    return {
      prompt: (text) => turn('turn/start', { input: [{ type: 'text', text }] }),
      compact: () => turn('thread/compact/start'),
    };
  },

  oneShot: (prompt) => [...COMMAND, 'exec', prompt],
};
