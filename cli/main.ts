import { MemoscopeError } from '../shared/errors.ts';
import { refreshLauncher } from '../core/agents/launcher.ts';
import { readEnvironment, type Environment } from '../core/environment.ts';
import { failureOf } from '../core/ledger/store-errors.ts';
import { parseArguments } from './arguments.ts';
import { printError, printLines } from './terminal.ts';
import { failureLines } from './render.ts';
import { openSession } from './session.ts';
import type { Result } from './verb.ts';
import { VERBS } from './verbs/index.ts';

export async function main(argv: string[]): Promise<void> {
  const environment = readEnvironment(process.env);
  const isJson = argv.includes('--json');
  try {
    const result = await run(argv, environment);
    const { value, remark, isFailure } = result;
    printLines(isJson && value !== undefined ? [JSON.stringify(value)] : await result.lines());
    if (remark !== undefined) printError([remark]);
    if (isFailure) process.exitCode = 1;
  } catch (error) {
    const failure = failureOf(error, environment.storeFolder);
    printError(failureLines(failure, argv));
    if (isJson) printLines([JSON.stringify({ error: failure })]);
    process.exitCode = failure.code === 'invalid' ? 2 : 1;
  }
}

async function run(argv: string[], environment: Environment): Promise<Result> {
  const leadingJson = argv[0] === '--json' ? 1 : 0;
  const words = argv.slice(leadingJson);
  const [name = 'open', ...rest] = words[0]?.startsWith('memoscope://')
    ? ['open', ...words]
    : words;
  if (['help', '--help', '-h', '--version', '-v'].includes(name) || rest.includes('--help')) {
    const { help } = await import('./help.ts');
    return { lines: () => help(name === 'help' ? (rest[0] ?? name) : name) };
  }
  const verb = VERBS.find((each) => each.name === name);
  if (!verb)
    throw new MemoscopeError('invalid', `There is no command "${name}". See "memoscope help".`);

  const parsed = parseArguments(verb, rest);
  // Doctor must still see that the program has moved, and a demo leaves the real store alone.
  if (!['doctor', 'mcp', 'demo'].includes(name)) refreshLauncher({ environment });
  const session = openSession(environment);
  try {
    return await verb.run(parsed, session);
  } finally {
    session.close();
  }
}
