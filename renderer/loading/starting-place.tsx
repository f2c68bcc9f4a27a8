import { useId, useState, type ReactNode } from 'react';
import { PERSONAL } from '../../shared/model.ts';
import { useOperation } from '../client/hooks.ts';
import { leaveField } from '../parts/search-field.tsx';
import { distinctName, useNavigation, useOverview } from '../shell/navigation.tsx';
import { folderOf, type StartingPlace } from './folders.ts';

/** The sidebar's project if it has one chosen, else the person's own choice, else the fullest. */
export function useStartingPlace(): [StartingPlace | undefined, (place: StartingPlace) => void] {
  const { scope: inSidebar } = useNavigation();
  const projects = useOverview().projects.filter(({ id }) => id !== PERSONAL);
  const [chosen, choose] = useState<StartingPlace>();
  const project =
    projects.find(({ id }) => id === inSidebar) ??
    projects.find(({ id }) => id === chosen?.scope) ??
    projects.toSorted((one, other) => other.memoryCount - one.memoryCount)[0];
  return [project && (project.id === chosen?.scope ? chosen : { scope: project.id }), choose];
}

export interface PlaceProps {
  place: StartingPlace;
  onPlace: (place: StartingPlace) => void;
}

export function PlaceFields({ place, onPlace }: PlaceProps): ReactNode {
  const { scope } = useNavigation();
  const projects = useOverview().projects.filter(({ id }) => id !== PERSONAL);
  return (
    <>
      {scope !== place.scope && projects.length > 1 && (
        <label>
          Project
          <select value={place.scope} onChange={(event) => onPlace({ scope: event.target.value })}>
            {projects.map((project) => (
              <option key={project.id} value={project.id}>
                {distinctName(project, projects)}
              </option>
            ))}
          </select>
        </label>
      )}
      <FolderField key={place.scope} place={place} onPlace={onPlace} />
    </>
  );
}

function FolderField({ place, onPlace }: PlaceProps): ReactNode {
  const listId = useId();
  const files = useOperation('files', { scopes: [place.scope] }).data ?? [];
  const folders = new Set(files.flatMap(({ path }) => folderOf(path) ?? []));
  const apply = (typed: string): void => onPlace({ ...place, folder: typed.trim() || undefined });
  return (
    <label>
      Started in
      <input
        list={listId}
        placeholder="The project’s root"
        spellCheck={false}
        defaultValue={place.folder}
        // A half-typed name is no folder, so it waits until the field is left.
        onChange={({ target: { value } }) => (value === '' || folders.has(value)) && apply(value)}
        onBlur={(event) => apply(event.target.value)}
        onKeyDown={leaveField}
      />
      <datalist id={listId}>
        {[...folders].map((folder) => (
          <option key={folder} value={folder} />
        ))}
      </datalist>
    </label>
  );
}
