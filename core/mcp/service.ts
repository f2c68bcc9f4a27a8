/** The MCP tools for one store and project, whatever the transport. */
import * as z from 'zod/mini';
import english from 'zod/v4/locales/en.js';
import { MemoscopeError } from '../../shared/errors.ts';
import { excerpt } from '../../shared/text.ts';
import type { Context } from '../context.ts';
import { isFolder } from '../disk.ts';
import type { Environment } from '../environment.ts';
import { fileFollower } from '../files/keep-current.ts';
import { HARNESSES } from '../harnesses/index.ts';
import { asRecord } from '../json.ts';
import { openStore, type Store } from '../ledger/store.ts';
import { failureOf } from '../ledger/store-errors.ts';
import { enterFolder } from '../projects/enter.ts';
import type { Answer } from './answer.ts';
import { SCHEMAS, type Arguments, type ToolName } from './definitions.ts';
import { usageLog } from './usage.ts';

interface ToolCall {
  name: string;
  input: unknown;
  /** What the client calls itself. */
  client: string | undefined;
  meta: unknown;
  folder: string;
}

export interface McpService {
  call(call: ToolCall): Promise<{ text: string; isError: boolean }>;
  close(): Promise<void>;
}

type Tool<Name extends ToolName> = (context: Context, input: Arguments<Name>) => Promise<Answer>;

const TOOLS: { [Name in ToolName]: () => Promise<Record<Name, Tool<Name>>> } = {
  remember: () => import('./remember.ts'),
  recall: () => import('./tools.ts'),
  get: () => import('./tools.ts'),
  retract: () => import('./tools.ts'),
  history: () => import('./tools.ts'),
  expand: () => import('./expand.ts'),
};
const LOCALE = english().localeError;
/** A project can gain a checkout, or its files change, while the server runs. */
const CHECKOUT_MS = 1000;

export function mcpService(environment: Environment): McpService {
  let store: Store | undefined;
  let entered: { folder: string; at: number; checkout: Context['checkout'] } | undefined;
  const usage = usageLog();
  const followFiles = fileFollower();

  async function run<Name extends ToolName>(
    name: Name,
    { input, client = 'An MCP client', meta, folder }: ToolCall,
  ): Promise<Answer> {
    const parsed = z.safeParse(SCHEMAS[name], input ?? {}, { error: LOCALE });
    if (!parsed.success) {
      const problems = parsed.error.issues
        .slice(0, 10)
        .map(({ path, message }) => [z.core.toDotPath(path), message].filter(Boolean).join(': '));
      throw new MemoscopeError('invalid', `${problems.join('; ')}. Nothing was done.`);
    }
    if (entered?.folder !== folder && !isFolder(folder))
      throw new MemoscopeError('not-found', `There is no project folder at ${folder}.`);
    // Opened here, so that a store that is put right needs no restart of the agent.
    if (!store) {
      store = openStore(environment.storeFolder);
      store.tuneForServing();
    }
    const harness = HARNESSES.find(({ mcpClient }) => mcpClient?.test(client));
    const agent = harness?.name ?? excerpt(client, 60);
    const context: Context = {
      store,
      environment,
      caller: { kind: 'agent', name: agent },
      call: usage.identify(asRecord(meta)),
    };
    if (!entered?.checkout || entered.folder !== folder || Date.now() - entered.at > CHECKOUT_MS) {
      await enterFolder(context, folder, { isWriting: name === 'remember' });
      await followFiles(context);
      entered = { folder, at: Date.now(), checkout: context.checkout };
    }
    context.checkout = entered.checkout;

    const tool: Tool<Name> = (await TOOLS[name]())[name];
    const answer = await tool(context, parsed.data as Arguments<Name>);
    usage.note(context, harness?.id ?? agent, answer);
    return answer;
  }

  return {
    async call(call) {
      try {
        if (!Object.hasOwn(TOOLS, call.name))
          throw new MemoscopeError('not-found', `There is no tool "${call.name}".`);
        return {
          text: JSON.stringify((await run(call.name as ToolName, call)).value),
          isError: false,
        };
      } catch (error) {
        return { text: failureOf(error, environment.storeFolder).message, isError: true };
      }
    },
    async close() {
      await usage.flush();
      store?.close();
    },
  };
}
