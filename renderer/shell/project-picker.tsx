import { useState, type ReactNode } from 'react';
import { plural } from '../../shared/text.ts';
import type { Project } from '../../shared/views.ts';
import { Picker } from '../parts/picker.tsx';
import { distinctName, useOverview } from './navigation.tsx';

interface Props {
  /** A question: "Roll back which project?" */
  label: string;
  projects: Project[];
  onPick: (project: Project) => void;
}

/** For an action on one project while the sidebar shows all. */
export function ProjectPicker({ label, projects, onPick }: Props): ReactNode {
  const { projects: all } = useOverview();
  const [search, setSearch] = useState('');
  const choices = projects
    .map((project) => ({
      id: project.id,
      label: distinctName(project, all),
      detail: plural(project.memoryCount, 'memory', 'memories'),
      run: () => onPick(project),
    }))
    .filter((choice) => choice.label.toLowerCase().includes(search.trim().toLowerCase()));
  return (
    <Picker
      label={label}
      placeholder={label}
      search={search}
      onSearch={setSearch}
      groups={{ Projects: choices }}
    />
  );
}
