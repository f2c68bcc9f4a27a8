import type { Connectable } from '../../shared/agent-views.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import type { Environment } from '../environment.ts';
import { HARNESSES } from '../harnesses/index.ts';
import type { Installer } from '../harnesses/installer.ts';

export interface ConnectableHarness extends Installer {
  id: Connectable;
  name: string;
}

export const CONNECTABLE = HARNESSES.filter((harness) => 'installer' in harness).map(
  ({ id }) => id,
);

export async function loadConnectable(id: string): Promise<ConnectableHarness> {
  const harness = HARNESSES.find((each) => each.id === id);
  if (!harness?.installer)
    throw new MemoscopeError('invalid', `"${id}" is not one of ${CONNECTABLE.join(', ')}.`);
  return { ...(await harness.installer()), id, name: harness.name };
}

export function loadAllConnectable(): Promise<ConnectableHarness[]> {
  return Promise.all(CONNECTABLE.map(loadConnectable));
}

export function isInstalled(installer: Installer, environment: Environment): boolean {
  const command = installer.installedHook(environment) ?? installer.installedServer(environment);
  return command !== undefined;
}
