import { useState, type ReactNode } from 'react';
import { PERSONAL } from '../../shared/model.ts';
import type { Screen } from '../../shared/screens.ts';
import { listOf, plural } from '../../shared/text.ts';
import { useBackendState, useClient, useOperation } from '../client/hooks.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { Button } from '../parts/button.tsx';
import { useToasts } from '../parts/toast.tsx';
import { DemoButton } from '../shell/demo.tsx';
import { useNavigation, useOverview } from '../shell/navigation.tsx';
import { FirstCopy } from '../transcripts/first-copy.tsx';
import { ProjectChecklist, WHAT_IS_COPIED } from '../transcripts/project-checklist.tsx';
import { useCopyChoice } from '../transcripts/use-copy-choice.ts';
import { firstStop } from './first-stop.ts';
import { Promises } from './promises.tsx';

/** The one step of a first launch, and afterwards the question about copying while it is open. */
export function FirstSteps(): ReactNode {
  const { isWelcomeDue, copy, projects } = useOverview();
  const [isPutOff, setPutOff] = useState(false);
  const putOff = (): void => setPutOff(true);
  if (!isWelcomeDue || isPutOff) return <FirstCopy isPutOff={isPutOff} onPutOff={putOff} />;
  // With nothing found, the empty screen says the same and offers the demo.
  const hasFound = copy.awaitsConsent || projects.some(({ memoryCount }) => memoryCount > 0);
  return hasFound && <Welcome onPutOff={putOff} />;
}

/** It stands above the screens and blocks none of them. */
function Welcome({ onPutOff }: { onPutOff: () => void }): ReactNode {
  const overview = useOverview();
  const { call, refresh } = useClient();
  const { screen, goTo } = useNavigation();
  const toasts = useToasts();
  const choice = useCopyChoice();
  const { awaitsConsent } = overview.copy;
  const stop = firstStop(overview);

  function leaveFor(next: Screen): void {
    goTo({ screen: next });
    call('configure', { isWelcomeDue: false }).then(refresh, (error: unknown) =>
      toasts.showError('This will show again at the next start', error),
    );
  }
  function putOff(): void {
    onPutOff();
    leaveFor(stop.screen);
  }
  function copy(): void {
    // Receipts arrive newest first, so there is something to read while the rest is copied.
    const next = screen !== 'compactions' && stop.screen === 'inbox' ? 'inbox' : 'compactions';
    choice.save().then(
      () => leaveFor(next),
      (error: unknown) => toasts.showError('Nothing was copied', error),
    );
  }

  return (
    <section className="first-copy welcome" aria-label="Welcome">
      <div>
        <Found
          sessions={choice.request.data?.projects.reduce((sum, each) => sum + each.sessions, 0)}
        />
        <Promises />
        <div className="actions">
          {awaitsConsent ? (
            <>
              <CommandButton
                command="startCopy"
                look="primary"
                disabled={choice.chosen.length === 0}
                onRun={copy}
              />
              <Button onClick={putOff}>Not now</Button>
            </>
          ) : (
            <Button look="primary" onClick={() => leaveFor(stop.screen)}>
              {stop.label}
            </Button>
          )}
          <DemoButton look="quiet" />
        </div>
      </div>
      {awaitsConsent && (
        <div className="welcome-copy">
          <p>
            Copy the conversations to see what each compaction dropped, and where each memory came
            from.
          </p>
          <ProjectChecklist choice={choice} />
          <small>{WHAT_IS_COPIED}</small>
        </div>
      )}
    </section>
  );
}

function Found({ sessions = 0 }: { sessions?: number }): ReactNode {
  const { projects } = useOverview();
  const { isScanning } = useBackendState();
  const files = useOperation('files', {}).data ?? [];
  const memories = projects.reduce((sum, { memoryCount }) => sum + memoryCount, 0);
  const projectCount = projects.filter(
    ({ id, memoryCount }) => id !== PERSONAL && memoryCount > 0,
  ).length;
  const readers = [...new Set(files.flatMap((file) => file.readers))];
  const counts = [
    memories > 0 && plural(memories, 'memory', 'memories'),
    sessions > 0 && plural(sessions, 'conversation'),
  ].filter((count) => count !== false);
  return (
    <>
      <h2>
        {counts.length === 0
          ? 'Looking around…'
          : `Memoscope found ${listOf(counts)}${isScanning ? ' so far' : ''}`}
      </h2>
      {files.length > 0 && (
        <p className="muted">
          The memories are in {plural(files.length, 'file')}
          {projectCount > 0 && ` across ${plural(projectCount, 'project')}`}
          {readers.length > 0 && `, read by ${listOf(readers)}`}.
        </p>
      )}
    </>
  );
}
