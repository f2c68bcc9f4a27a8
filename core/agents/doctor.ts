/** Tries what each connected harness would run, and explains what is in the way. */
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Check } from '../../shared/agent-views.ts';
import type { Input } from '../../shared/api.ts';
import { messageOf } from '../../shared/errors.ts';
import { listOf, plural } from '../../shared/text.ts';
import type { Context } from '../context.ts';
import { realPath } from '../disk.ts';
import type { Environment } from '../environment.ts';
import { causeOf } from '../files/text-file.ts';
import type { Finding } from '../harnesses/installer.ts';
import { catchUp } from '../hooks/catch-up.ts';
import type { Store } from '../ledger/store.ts';
import { readFootprints } from './connections.ts';
import { failed, passed, warning } from './findings.ts';
import {
  isInstalled,
  loadAllConnectable,
  loadConnectable,
  type ConnectableHarness,
} from './installers.ts';
import { launcherOf, targetOf } from './launcher.ts';
import { planAddition } from './plan.ts';
import { probeHook, probeProgram, probeServer } from './probes.ts';
import { activityOf } from './status.ts';

export async function doctor(context: Context, input: Input<'doctor'>): Promise<Check[]> {
  const { store, environment } = context;
  const asked = input.harness === undefined ? undefined : await loadConnectable(input.harness);
  await catchUp(context);
  const own = [
    passed('Store', `${store.folder} opens. "memoscope verify" checks what is in it.`),
    ...(await checkLauncher(environment)),
  ];
  const checks: Check[] = own.map((finding) => ({ harness: null, ...finding }));
  for (const harness of asked ? [asked] : await loadAllConnectable()) {
    const findings = isInstalled(harness, environment)
      ? await examine(harness, context)
      : explainAbsence(harness, context, harness === asked);
    checks.push(...findings.map((finding) => ({ harness: harness.id, ...finding })));
  }
  return checks;
}

async function checkLauncher(environment: Environment): Promise<Finding[]> {
  const target = targetOf(environment);
  if (!target) return [];
  const missing = [target.script, target.runtime].find((path) => !existsSync(path));
  const fix = 'Open Memoscope or run "memoscope scan", and agents will use this copy.';
  if (missing !== undefined)
    return [failed('Program', `Agents run ${missing}, which has moved or is gone.`, fix)];
  const complaint = await probeProgram(target, environment);
  return complaint === undefined
    ? [passed('Program', `Agents run ${target.script}.`)]
    : [
        failed(
          'Program',
          `Agents run Memoscope on ${target.runtime}, which fails: ${complaint}`,
          fix,
        ),
      ];
}

function explainAbsence(
  harness: ConnectableHarness,
  { store, environment }: Context,
  isAskedFor: boolean,
): Finding[] {
  const known = Object.keys(readFootprints(store, harness.id));
  if (known.length > 0) {
    const paths = harness.files(environment, launcherOf(environment)).map(({ path }) => path);
    if (paths.some((path) => known.includes(path))) return checkSettings(harness, environment);
    const message = `It is connected in ${listOf(known)}, but here it reads ${listOf(paths)}.`;
    return [warning('Settings', message, connectAgain(harness))];
  }
  if (!isAskedFor && !harness.traces(environment).some(existsSync)) return [];
  const report = isAskedFor ? failed : warning;
  const absence = report('Settings', `${harness.name} is not connected.`, connectAgain(harness));
  return [absence, ...checkFailures(harness, store)];
}

async function examine(harness: ConnectableHarness, context: Context): Promise<Finding[]> {
  const { store, environment } = context;
  const [hook, server] = await Promise.all([
    checkHook(harness, environment),
    checkServer(harness, environment),
  ]);
  return [
    ...checkSettings(harness, environment),
    hook,
    server,
    ...(harness.obstacles?.(environment) ?? []),
    ...checkFailures(harness, store),
  ];
}

function checkSettings(harness: ConnectableHarness, environment: Environment): Finding[] {
  const files = harness.files(environment, launcherOf(environment));
  const problems = files.flatMap((file) => {
    try {
      const { before, after } = planAddition(file);
      if (before.text === after) return [];
      const isGone = !before.text?.includes('memoscope');
      const [report, state] = isGone
        ? [failed, 'are gone']
        : [warning, 'differ from what it writes'];
      const message = `Memoscope's entries in ${file.path} ${state}.`;
      return report('Settings', message, connectAgain(harness));
    } catch (error) {
      const message = `${file.path} cannot be used, because ${causeOf(error)}.`;
      return failed('Settings', message, 'Repair the file.');
    }
  });
  const paths = listOf(files.map(({ path }) => path));
  return problems.length > 0 ? problems : [passed('Settings', `${paths} are up to date.`)];
}

async function checkHook(harness: ConnectableHarness, environment: Environment): Promise<Finding> {
  const fail = (message: string): Finding => failed('Hooks', message, connectAgain(harness));
  const command = harness.installedHook(environment);
  if (command === undefined) return fail('No hook is installed.');
  try {
    const { store, error } = await probeHook(command, environment);
    if (isAnotherStore(store, environment)) return anotherStore('Hooks', store, harness);
    return error === undefined
      ? passed('Hooks', 'The installed command runs and opens this store.')
      : failed('Hooks', `The hook cannot open the store: ${error}`, 'Run "memoscope verify".');
  } catch (error) {
    return fail(`The installed command does not work: ${messageOf(error)}`);
  }
}

async function checkServer(
  harness: ConnectableHarness,
  environment: Environment,
): Promise<Finding> {
  const fail = (message: string): Finding => failed('MCP server', message, connectAgain(harness));
  const argv = harness.installedServer(environment);
  if (argv === undefined) return fail('No server is installed.');
  const store = storeOfLauncher(argv, environment);
  if (store !== undefined && isAnotherStore(store, environment)) {
    return anotherStore('MCP server', store, harness);
  }
  try {
    const tools = await probeServer(argv, environment);
    return passed('MCP server', `It starts and offers ${plural(tools.length, 'tool')}.`);
  } catch (error) {
    return fail(`The installed command does not work: ${messageOf(error)}`);
  }
}

/** The store that a command belongs to, if it runs some store's launcher. */
function storeOfLauncher(argv: string[], environment: Environment): string | undefined {
  return argv
    .map((word) => dirname(dirname(word)))
    .find((storeFolder) => targetOf({ ...environment, storeFolder }) !== undefined);
}

function isAnotherStore(folder: string, { storeFolder }: Environment): boolean {
  return realPath(folder) !== realPath(storeFolder);
}

function anotherStore(name: string, folder: string, harness: ConnectableHarness): Finding {
  const fix = `${connectAgain(harness)} Or set MEMOSCOPE_HOME to that folder, to look at that store.`;
  return failed(name, `${harness.name} uses another store, ${folder}.`, fix);
}

function checkFailures({ id }: ConnectableHarness, store: Store): Finding[] {
  return activityOf(store, id).failures.map(({ time, event, message }) =>
    warning(
      'Recent failure',
      `${event ?? 'A hook'} failed on ${new Date(time).toLocaleString('sv').slice(0, 16)}: ${message}`,
      null,
    ),
  );
}

function connectAgain({ id }: ConnectableHarness): string {
  return `Run "memoscope connect ${id}".`;
}
