import type { ReactNode } from 'react';
import { distinctName, useOverview } from '../shell/navigation.tsx';

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
  /** Options that come before the projects. */
  children?: ReactNode;
}

export function ScopeField({ label, value, onChange, children }: Props): ReactNode {
  const { projects } = useOverview();
  return (
    <div className="form-row">
      <span aria-hidden>{label}</span>
      <select aria-label={label} value={value} onChange={(event) => onChange(event.target.value)}>
        {children}
        {projects.map((project) => (
          <option key={project.id} value={project.id}>
            {distinctName(project, projects)}
          </option>
        ))}
      </select>
    </div>
  );
}
