import type { ReactNode } from 'react';
import { Button } from '../parts/button.tsx';
import { useOverview } from '../shell/navigation.tsx';
import {
  ProjectChecklist,
  WHAT_IS_COPIED,
  WHAT_LEAVING_OUT_DOES,
} from '../transcripts/project-checklist.tsx';
import { useCopyChoice } from '../transcripts/use-copy-choice.ts';
import { useSaving } from './use-saving.tsx';

/** A copy cannot be taken back, so these ticks wait for their button. */
export function ConversationSettings(): ReactNode {
  const { awaitsConsent } = useOverview().copy;
  const choice = useCopyChoice();
  const { save, failure } = useSaving();
  const projects = choice.request.data?.projects ?? [];
  const isChanged = projects.some((each) => each.isLeftOut === choice.chosen.includes(each));
  return (
    <>
      <p className="muted">{WHAT_IS_COPIED}</p>
      <ProjectChecklist choice={choice} />
      <p className="muted">{WHAT_LEAVING_OUT_DOES}</p>
      <div className="actions">
        <Button disabled={!awaitsConsent && !isChanged} onClick={() => save(choice.save())}>
          {awaitsConsent ? 'Copy conversations' : 'Save this choice'}
        </Button>
        {isChanged && <small className="warning-text">Not saved yet</small>}
      </div>
      {failure}
    </>
  );
}
