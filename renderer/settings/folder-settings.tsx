import type { ReactNode } from 'react';
import { PERSONAL } from '../../shared/model.ts';
import { plural } from '../../shared/text.ts';
import type { Settings } from '../../shared/views.ts';
import { useClient } from '../client/hooks.ts';
import { Badge } from '../parts/badge.tsx';
import { Button } from '../parts/button.tsx';
import { useAddFolder } from '../shell/add-folder.tsx';
import { useNavigation, useOverview } from '../shell/navigation.tsx';
import { useSaving } from './use-saving.tsx';

export function FolderSettings({ saved }: { saved: Settings }): ReactNode {
  const projects = useOverview().projects.filter(({ id }) => id !== PERSONAL);
  const { call } = useClient();
  const { save, failure } = useSaving();
  const { scope, goTo } = useNavigation();
  const addFolder = useAddFolder();
  const unwatched = new Set(saved.unwatched.map(({ project }) => project));
  const toggle = (project: string): void => {
    const isWatched = unwatched.has(project);
    save(call('configure', { watching: { project, isWatched } }), () => {
      if (!isWatched && scope === project) goTo({ scope: null });
    });
  };

  return (
    <>
      <p className="muted">
        Memoscope reads the projects that your agents know, and the folders that you add. A folder
        of repositories stands for all of them. Removing a project stops the reading of its files
        and conversations, and erases nothing.
      </p>
      <div className="actions">
        <Button onClick={addFolder}>Add folder…</Button>
      </div>
      {failure}
      <ul className="lines records" aria-label="Projects">
        {projects.map(({ id, name, folders, memoryCount }) => {
          const verb = unwatched.has(id) ? 'Watch again' : 'Remove';
          return (
            <li key={id}>
              <div>
                <strong dir="auto">{name}</strong>
                {folders.map((folder) => (
                  <small key={folder} className="path">
                    {folder}
                  </small>
                ))}
              </div>
              {unwatched.has(id) ? (
                <Badge>Not watched</Badge>
              ) : (
                <small>{plural(memoryCount, 'memory', 'memories')}</small>
              )}
              {folders.length > 0 && (
                <Button aria-label={`${verb}: ${name}`} onClick={() => toggle(id)}>
                  {verb}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}
