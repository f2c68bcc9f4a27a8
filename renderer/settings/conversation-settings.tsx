import type { ReactNode } from 'react';
import type { Settings } from '../../shared/views.ts';
import { useClient } from '../client/hooks.ts';
import { Button } from '../parts/button.tsx';
import { useOverview } from '../shell/navigation.tsx';
import {
  ProjectChecklist,
  WHAT_IS_COPIED,
  WHAT_LEAVING_OUT_DOES,
} from '../transcripts/project-checklist.tsx';
import { useCopyChoice, type CopyChoice } from '../transcripts/use-copy-choice.ts';
import { useSaving } from './use-saving.tsx';

/** A copy cannot be taken back, so a tick waits for its button. Leaving a project out does not. */
export function ConversationSettings({ saved }: { saved: Settings }): ReactNode {
  const { call } = useClient();
  const { awaitsConsent } = useOverview().copy;
  const choice = useCopyChoice();
  const { save, failure } = useSaving();
  const projects = choice.request.data?.projects ?? [];
  const isChanged = projects.some((each) => each.isLeftOut === choice.chosen.includes(each));

  const choose: CopyChoice['choose'] = (changed, isChosen) => {
    choice.choose(changed, isChosen);
    if (isChosen || awaitsConsent) return;
    save(call('configure', { leftOut: [...saved.leftOut, ...changed.map(({ id }) => id)] }));
  };
  return (
    <>
      <p className="muted">{WHAT_IS_COPIED}</p>
      <ProjectChecklist choice={{ ...choice, choose }} />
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
