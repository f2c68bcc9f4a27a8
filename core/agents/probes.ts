/** Runs installed commands as a harness would, but with an empty environment. */
import { Client } from '@modelcontextprotocol/client';
import {
  DEFAULT_INHERITED_ENV_VARS,
  StdioClientTransport,
} from '@modelcontextprotocol/client/stdio';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { version } from '../../shared/version.ts';
import { excerpt } from '../../shared/text.ts';
import type { Environment } from '../environment.ts';
import type { Command } from '../harnesses/installer.ts';
import { asName, asRecord, parseJson } from '../json.ts';
import type { Target } from './launcher.ts';

export interface HookAnswer {
  store: string;
  /** Why the hook could not open that store. */
  error: string | undefined;
}

const PATIENCE_MS = 10_000;

/** Why the program does not start, such as a Node that is too old for it. Nothing if it does. */
export function probeProgram(
  { runtime, script }: Target,
  { home, storeFolder }: Environment,
): Promise<string | undefined> {
  const env = { HOME: home, MEMOSCOPE_HOME: storeFolder, ELECTRON_RUN_AS_NODE: '1' };
  const options = { env, timeout: PATIENCE_MS, windowsHide: true };
  return new Promise((resolve) => {
    execFile(runtime, [script, '--version'], options, (error, _output, complaint) =>
      resolve(error ? excerpt(complaint.trim() || error.message, 300) : undefined),
    );
  });
}

export async function probeHook(command: Command, { home }: Environment): Promise<HookAnswer> {
  const [program = '', ...args] = [command].flat();
  const child = spawn(program, args, {
    shell: typeof command === 'string',
    cwd: home,
    env: { HOME: home },
    signal: AbortSignal.timeout(PATIENCE_MS),
    windowsHide: true,
  });
  // A command that fails may never read its input. Its output says more than the broken pipe.
  child.stdin.on('error', () => {}).end(JSON.stringify({ hook_event_name: 'MemoscopeDoctor' }));
  const [output, complaint] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  const answer = asRecord(parseJson(output));
  const store = asName(answer.store);
  if (store === undefined) throw new Error(excerpt(complaint.trim(), 300) || 'it gave no answer');
  return { store, error: asName(answer.error) };
}

/** The names of the server's tools. */
export async function probeServer(argv: string[], { home }: Environment): Promise<string[]> {
  const [command = '', ...args] = argv;
  // The SDK would pass these on from this process.
  const blanks = Object.fromEntries(DEFAULT_INHERITED_ENV_VARS.map((name) => [name, '']));
  const env = { ...(process.platform === 'win32' ? {} : blanks), HOME: home };
  const transport = new StdioClientTransport({ command, args, env, cwd: home, stderr: 'ignore' });
  const client = new Client({ name: 'memoscope-doctor', version });
  try {
    await client.connect(transport, { timeout: PATIENCE_MS });
    const { tools } = await client.listTools(undefined, { timeout: PATIENCE_MS });
    return tools.map(({ name }) => name);
  } finally {
    await client.close();
  }
}
