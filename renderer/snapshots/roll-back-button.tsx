import type { ReactNode } from 'react';
import type { Comparison } from '../../shared/snapshot-views.ts';
import type { Project } from '../../shared/views.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { useDialogs } from '../parts/dialog.tsx';
import { scopeName, useNavigation, useOverview } from '../shell/navigation.tsx';
import { ProjectPicker } from '../shell/project-picker.tsx';
import { ReversalDialog } from './reversal-dialog.tsx';
import { momentName, type Moment } from './sides.ts';

interface Props {
  to: Moment;
  comparison: Comparison | undefined;
}

export function RollBackButton({ to, comparison }: Props): ReactNode {
  const { scope } = useNavigation();
  const { projects } = useOverview();
  const dialogs = useDialogs();

  function preview(project: Project): void {
    dialogs.open(
      <ReversalDialog
        title={`Roll ${scopeName(project)} back to ${momentName(to)}`}
        submitLabel="Roll back"
        nothingToDo="There is nothing to take back. What was there before the first scan is left alone."
        reversal={{ name: 'rollBack', input: { scope: project.id, to } }}
      />,
    );
  }

  function start(): void {
    const chosen = projects.find(({ id }) => id === scope);
    if (chosen) return preview(chosen);
    // A comparison is cut off and may end before now, so it orders the projects and rules none out.
    const { changed = [], revoked = [], added = [] } = comparison ?? {};
    const differences = Map.groupBy([...changed, ...revoked, ...added], (each) => each.scope.id);
    const countOf = ({ id }: Project): number => differences.get(id)?.length ?? 0;
    dialogs.open(
      <ProjectPicker
        label="Roll back which project?"
        projects={projects.toSorted((a, b) => countOf(b) - countOf(a))}
        onPick={preview}
      />,
    );
  }

  return <CommandButton command="rollBack" onRun={start} />;
}
