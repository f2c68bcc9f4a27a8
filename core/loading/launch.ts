/** Plays a harness's load rules for one folder. */
import { realPath } from '../disk.ts';
import type { Harness } from '../harnesses/harness.ts';
import { HARNESSES } from '../harnesses/index.ts';
import type { Launch, Load, LoadRules, Omission } from '../harnesses/load-rules.ts';
import { loadPointedTo } from './pointers.ts';
import type { Shelf } from './shelf.ts';

export interface LoadingHarness
  extends LoadRules, Pick<Harness, 'id' | 'name' | 'instructionFile' | 'rulesFolder'> {}

export interface Loading {
  loads: Load[];
  omissions: Omission[];
}

const RULES_FOLDERS = HARNESSES.flatMap(({ rulesFolder }) => rulesFolder ?? []);

export function loadingHarnesses(harnesses = HARNESSES): Promise<LoadingHarness[]> {
  return Promise.all(
    harnesses.map(async (harness) => ({
      ...(await harness.loadRules()),
      id: harness.id,
      name: harness.name,
      instructionFile: harness.instructionFile,
      rulesFolder: harness.rulesFolder,
    })),
  );
}

export function launchIn(
  shelf: Shelf,
  harness: LoadRules,
  folder: string,
  until: Load['when'] = 'request',
): Loading {
  const loads = new Map<string, Load>();
  const omissions = new Map<string, Omission>();
  const launch: Launch = {
    ...shelf,
    folder,
    rulesFolders: RULES_FOLDERS,
    open(path, namedBy = 'harness') {
      const source = shelf.read(path, namedBy);
      if (typeof source === 'string') launch.leaveOut({ path, cause: source });
      return typeof source === 'object' && !loads.has(source.realPath) ? source : undefined;
    },
    load: (load) => void loads.set(load.source.realPath, load),
    leaveOut: (omission) => void omissions.getOrInsert(omission.path, omission),
  };
  harness.atStart(launch);
  if (until !== 'start') harness.onMatch?.(launch);
  if (until === 'request') {
    harness.onRequest?.(launch);
    loadPointedTo(launch, shelf, [...loads.values()], new Set(omissions.keys()));
  }
  const all = [...loads.values()];
  return {
    loads: ['start', 'match', 'request'].flatMap((time) => all.filter(({ when }) => when === time)),
    omissions: [...omissions.values()].filter(({ path }) => !loads.has(realPath(path) ?? path)),
  };
}

export function sentText({ source, sent }: Load): string {
  return (sent?.map(({ text }) => text) ?? source.lines).join('');
}
