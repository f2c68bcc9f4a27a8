import type { ReactNode } from 'react';
import { PERSONAL } from '../../shared/model.ts';
import { plural } from '../../shared/text.ts';
import { Button } from '../parts/button.tsx';
import { useAddFolder } from '../shell/add-folder.tsx';
import { useOverview } from '../shell/navigation.tsx';

export function FolderSettings(): ReactNode {
  const projects = useOverview().projects.filter(({ id }) => id !== PERSONAL);
  const addFolder = useAddFolder();
  return (
    <>
      <p className="muted">
        Memoscope reads the projects that your agents know, and the folders that you add. A folder
        of repositories stands for all of them.
      </p>
      <div className="actions">
        <Button onClick={addFolder}>Add folder…</Button>
      </div>
      <ul className="lines" aria-label="Projects that are read">
        {projects.map(({ id, name, folders, memoryCount }) => (
          <li key={id}>
            <strong>{name}</strong>
            <small>{plural(memoryCount, 'memory', 'memories')}</small>
            {folders.map((folder) => (
              <p key={folder} className="path muted">
                {folder}
              </p>
            ))}
          </li>
        ))}
      </ul>
    </>
  );
}
