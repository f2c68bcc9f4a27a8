import { useMemo, useState, type ReactNode } from 'react';
import { PERSONAL } from '../../shared/model.ts';
import type { Screen } from '../../shared/screens.ts';
import type { Overview, Project, Scope } from '../../shared/views.ts';
import { requiredContext } from '../parts/required-context.ts';

export type FilesTab = 'all' | 'loadout' | 'knowledge';

/** Something opened over a screen's details, from which Back returns. */
export type Stop =
  | { kind: 'memory'; id: string }
  | { kind: 'file'; id: string; memoryId?: string; line?: number }
  | { kind: 'finding'; id: string }
  | { kind: 'activity'; search: string }
  | { kind: 'session'; id: string }
  /** Without a record, it opens at its end. `words` are marked in the record. */
  | { kind: 'conversation'; session: string; record?: string; words?: string };

interface Place {
  screen: Screen;
  /** Null for all projects. */
  scope: string | null;
  /** A row that the screen is asked to put its cursor on. It clears this once it has. */
  row?: string;
  filesTab: FilesTab;
  trail: Stop[];
  /** Counts the times that the screens were told to start over. */
  generation: number;
}

interface Navigation extends Place {
  /** The scope as operations take it. */
  scopes: string[] | undefined;
  goTo: (place: Partial<Omit<Place, 'trail' | 'generation'>>) => void;
  open: (stop: Stop) => void;
  back: () => void;
  clearTrail: () => void;
  /** Drops all that the screens hold. A hidden one would otherwise keep purged text. */
  startOver: () => void;
}

export const [NavigationContext, useNavigation] = requiredContext<Navigation>('navigation');
export const [OverviewContext, useOverview] = requiredContext<Overview>('overview');

export function NavigationProvider({ children }: { children: ReactNode }): ReactNode {
  const { inboxCount, copy } = useOverview();
  // What was there before the first scan is not news, so an empty inbox gives way to the memories.
  const screen = copy.awaitsConsent || inboxCount > 0 ? 'inbox' : 'memories';
  const [place, setPlace] = useState<Place>({
    screen,
    scope: null,
    filesTab: 'all',
    trail: [],
    generation: 0,
  });

  const navigation = useMemo<Navigation>(
    () => ({
      ...place,
      scopes: place.scope === null ? undefined : [place.scope],
      goTo: (change) => setPlace((old) => ({ ...old, ...change, trail: [] })),
      open: (stop) => setPlace((old) => ({ ...old, trail: [...old.trail, stop] })),
      back: () => setPlace((old) => ({ ...old, trail: old.trail.slice(0, -1) })),
      clearTrail: () => setPlace((old) => (old.trail.length > 0 ? { ...old, trail: [] } : old)),
      startOver: () => setPlace((old) => ({ ...old, trail: [], generation: old.generation + 1 })),
    }),
    [place],
  );
  return <NavigationContext value={navigation}>{children}</NavigationContext>;
}

export function scopeName(scope: Scope | null): string {
  if (!scope) return 'All projects';
  return scope.id === PERSONAL ? 'Personal' : scope.name;
}

/** Adds the folder above to a name that another project has too. */
export function distinctName(project: Project, projects: Project[]): string {
  const hasNamesake = projects.some(({ id, name }) => name === project.name && id !== project.id);
  const above = hasNamesake && project.folders[0]?.split(/[/\\]/).at(-2);
  return above ? `${above}/${project.name}` : scopeName(project);
}

/** Names a scope only where the screen mixes several. */
export function useScopeLabel(): (scope: Scope) => string | null {
  const { scope: chosen } = useNavigation();
  const { projects } = useOverview();
  const isMixed =
    chosen === null &&
    projects.filter((each) => each.memoryCount + each.pendingCount > 0).length > 1;
  return (scope) => (isMixed ? scopeName(scope) : null);
}
