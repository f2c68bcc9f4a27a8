import type { ReactNode } from 'react';
import type { Project } from '../../shared/views.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { useDialogs } from '../parts/dialog.tsx';
import { scopeName, useNavigation, useOverview } from '../shell/navigation.tsx';
import { ProjectPicker } from '../shell/project-picker.tsx';
import { ReversalDialog } from './reversal-dialog.tsx';
import { momentName, type Moment } from './sides.ts';

export function RollBackButton({ to }: { to: Moment }): ReactNode {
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
    dialogs.open(
      <ProjectPicker label="Roll back which project?" projects={projects} onPick={preview} />,
    );
  }

  return <CommandButton command="rollBack" onRun={start} />;
}
