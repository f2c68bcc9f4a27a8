import type { ReactNode } from 'react';
import type { ImportReport } from '../../shared/snapshot-views.ts';
import type { Scope } from '../../shared/views.ts';
import { PathField } from '../parts/path-field.tsx';

/** The archive's one project without a folder here. An import takes only one folder. */
export function homelessProject(report: ImportReport | undefined): Scope | undefined {
  const homeless = report?.isArchive ? report.scopes.filter(({ hasFolder }) => !hasFolder) : [];
  return homeless.length === 1 ? homeless[0] : undefined;
}

interface Props {
  project: Scope;
  folder: string;
  onChange: (folder: string) => void;
}

export function ProjectFolder({ project: { name }, folder, onChange }: Props): ReactNode {
  return (
    <>
      <PathField
        label={`Folder of ${name}`}
        path={folder}
        takesFiles={false}
        takesFolders
        onChange={onChange}
      />
      <small>
        If {name} is not in git, choose its folder, which must have the same name. For a git clone,
        use Add folder afterwards.
      </small>
    </>
  );
}
