import type { ReactNode } from 'react';
import { CommandButton } from '../commands/command-button.tsx';
import { Button } from '../parts/button.tsx';
import { useToasts } from '../parts/toast.tsx';
import { useNavigation, useOverview } from '../shell/navigation.tsx';
import { ProjectChecklist, WHAT_IS_COPIED } from './project-checklist.tsx';
import { useCopyChoice } from './use-copy-choice.ts';

const TITLE = 'See what your agents’ compactions dropped';

interface Props {
  isPutOff: boolean;
  onPutOff: () => void;
}

/** Asks before any conversation is copied. It stands above the screens and blocks none of them. */
export function FirstCopy({ isPutOff, onPutOff }: Props): ReactNode {
  const { copy, projects } = useOverview();
  const { screen, goTo } = useNavigation();
  const isEssential = screen === 'compactions';
  if (!copy.awaitsConsent || (isPutOff && !isEssential)) return null;

  const putOff = !isEssential && (
    <Button look="quiet" onClick={onPutOff}>
      Not now
    </Button>
  );
  const hasMemories = projects.some((project) => project.memoryCount > 0);
  // It shrinks to a line only where it would push the person's memories aside.
  if (isEssential || screen === 'inbox' || !hasMemories) return <Card otherAction={putOff} />;
  return (
    <section className="first-copy brief" aria-label="First copy">
      <h2>{TITLE}</h2>
      <div className="actions">
        {putOff}
        <Button look="primary" onClick={() => goTo({ screen: 'compactions' })}>
          Choose projects
        </Button>
      </div>
    </section>
  );
}

function Card({ otherAction }: { otherAction: ReactNode }): ReactNode {
  const choice = useCopyChoice();
  const toasts = useToasts();
  const { screen, goTo } = useNavigation();

  async function start(): Promise<void> {
    await choice.save();
    if (screen !== 'inbox') goTo({ screen: 'compactions' });
  }
  const onFailure = (error: unknown): void => toasts.showError('Nothing was copied', error);
  return (
    <section className="first-copy" aria-label="First copy">
      <div>
        <h2>{TITLE}</h2>
        <p>Their conversations show what each summary left out, and where each memory came from.</p>
        <p className="muted">{WHAT_IS_COPIED} Untick a project to leave it out.</p>
        <div className="actions">
          <CommandButton
            command="startCopy"
            look="primary"
            disabled={choice.chosen.length === 0}
            onRun={() => void start().catch(onFailure)}
          />
          {otherAction}
        </div>
      </div>
      <ProjectChecklist choice={choice} />
    </section>
  );
}
