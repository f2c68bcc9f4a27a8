/** Puts Memoscope's hooks and MCP server into a harness's settings, and takes them out again. */
import { existsSync } from 'node:fs';
import type { Connection, SettingsChange } from '../../shared/agent-views.ts';
import type { Input } from '../../shared/api.ts';
import type { Context } from '../context.ts';
import { readFootprints, saveFootprints } from './connections.ts';
import { loadConnectable } from './installers.ts';
import { launcherOf, writeLauncher } from './launcher.ts';
import { footprintOf, planAddition, planRemoval, type FilePlan } from './plan.ts';
import { diffOf } from './settings/diff.ts';
import { aboutFile, removeEmptyFolders, writeAll } from './settings/disk.ts';

type Request = Input<'connect'>;

interface Plan {
  connection: Connection;
  /** Gives the next steps as they then stand. */
  carryOut(): string[];
}

export async function previewConnect(context: Context, request: Request): Promise<Connection> {
  return (await planConnect(context, request)).connection;
}

export async function connect(context: Context, request: Request): Promise<Connection> {
  return carriedOut(await planConnect(context, request));
}

export async function previewDisconnect(context: Context, request: Request): Promise<Connection> {
  return (await planDisconnect(context, request)).connection;
}

export async function disconnect(context: Context, request: Request): Promise<Connection> {
  return carriedOut(await planDisconnect(context, request));
}

function carriedOut(plan: Plan): Connection {
  return { ...plan.connection, nextSteps: plan.carryOut() };
}

async function planConnect({ store, environment }: Context, { harness }: Request): Promise<Plan> {
  const installer = await loadConnectable(harness);
  const launcher = launcherOf(environment);
  const plans = installer
    .files(environment, launcher)
    .map((file) => aboutFile(file.path, () => planAddition(file)));
  const footprints = readFootprints(store, harness);
  for (const plan of plans) {
    footprints[plan.file.path] = await footprintOf(plan, footprints[plan.file.path], launcher);
  }

  const writes = plans.filter(isChange);
  const usual = writes.length > 0 ? installer.nextSteps : [];
  const nextSteps = (): string[] => [
    ...usual,
    ...(installer.obstacles?.(environment) ?? [])
      .filter(({ result, fix }) => result === 'error' && !usual.includes(fix ?? ''))
      .map(({ message, fix }) => `${message} ${fix}`),
  ];
  const connection = {
    harness,
    changes: await Promise.all(writes.map(describe)),
    nextSteps: nextSteps(),
  };
  return {
    connection,
    carryOut() {
      aboutFile(launcher.path, () => writeLauncher(environment));
      writeAll(writes, () => saveFootprints(store, harness, footprints));
      // An obstacle within Memoscope's own entry has gone with that.
      return nextSteps();
    },
  };
}

async function planDisconnect(
  { store, environment }: Context,
  { harness }: Request,
): Promise<Plan> {
  const installer = await loadConnectable(harness);
  const footprints = readFootprints(store, harness);
  const plans = installer
    .files(environment, launcherOf(environment))
    .map((file) => aboutFile(file.path, () => planRemoval(file, footprints[file.path])));
  const elsewhere = Object.entries(footprints).filter(
    ([path]) => existsSync(path) && !plans.some(({ file }) => file.path === path),
  );

  const writes = plans.filter(isChange);
  const nextSteps = [
    ...(writes.length > 0 ? [`Restart ${installer.name} where it is running.`] : []),
    ...elsewhere.map(
      ([path]) => `${path} is still connected. Disconnect from a shell that uses that folder.`,
    ),
  ];
  return {
    connection: { harness, changes: await Promise.all(writes.map(describe)), nextSteps },
    carryOut() {
      // The launcher stays, because a running agent still calls it.
      writeAll(writes, () => saveFootprints(store, harness, Object.fromEntries(elsewhere)));
      for (const { file, before } of writes) {
        removeEmptyFolders(before.target, footprints[file.path]?.madeFolder);
      }
      return nextSteps;
    },
  };
}

function isChange({ before, after }: FilePlan): boolean {
  return before.text !== after;
}

async function describe({ file, before: { text }, after }: FilePlan): Promise<SettingsChange> {
  return {
    path: file.path,
    kind: text === null ? 'created' : after === null ? 'deleted' : 'changed',
    diff: await diffOf(text ?? '', after ?? '', [file.parse(text ?? ''), file.parse(after ?? '')]),
  };
}
