import { useState, type ReactNode } from 'react';
import { plural } from '../../shared/text.ts';
import { useOperation } from '../client/hooks.ts';
import { MemoryLink } from '../memory/memory-row.tsx';
import { Button } from '../parts/button.tsx';
import { Pane, PaneBody } from '../parts/pane.tsx';
import { Empty, Unanswered } from '../parts/placeholder.tsx';
import { useNavigation } from '../shell/navigation.tsx';
import { dotted } from '../text/format.ts';
import { Timeline } from './timeline.tsx';

/** More dots than this are a smear. */
const MOST_STEPS = 500;

/** Everything that happened to the memories matching a search, identifier or path, as one timeline. */
export function ActivityPane({ search }: { search: string }): ReactNode {
  const { scopes, open } = useNavigation();
  const request = useOperation('activity', { scopes, search });
  const [stepId, setStepId] = useState<string>();
  const heading = <h2>Timeline of “{search}”</h2>;

  if (!request.data || request.error) return <Unanswered request={request} />;
  const { steps, shownMemories, totalMemories, hasMore } = request.data;
  const matches = `${hasMore ? 'over ' : ''}${plural(totalMemories, 'memory', 'memories')}`;
  // A bulk verdict is one step in several memories.
  const oldestFirst = steps
    .slice(0, MOST_STEPS)
    .map((step) => ({ ...step, id: `${step.memory.id} ${step.id}` }))
    .reverse();

  return (
    <Pane
      label="Activity"
      heading={heading}
      actions={
        <small>
          {dotted(
            shownMemories < totalMemories ? `The best ${shownMemories} of ${matches}` : matches,
            steps.length > MOST_STEPS && `newest ${MOST_STEPS} steps`,
          )}
        </small>
      }
    >
      {steps.length === 0 ? (
        <Empty title="Nothing matches">Try a word, an identifier or a file’s path.</Empty>
      ) : (
        <PaneBody>
          <div>
            <Timeline
              steps={oldestFirst}
              stepId={stepId}
              onScrub={setStepId}
              renderSubject={({ memory, changes }) => {
                // An unnamed memory is its text, which a change to the text already shows.
                const isShown = !memory.name && changes.some(({ field }) => field === 'text');
                return !isShown && <MemoryLink memory={memory} length={100} />;
              }}
              renderAction={({ memory }) => (
                <Button look="quiet" onClick={() => open({ kind: 'memory', id: memory.id })}>
                  Open the memory
                </Button>
              )}
            />
          </div>
        </PaneBody>
      )}
    </Pane>
  );
}
