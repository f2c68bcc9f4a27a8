import { useState, type ReactNode } from 'react';
import { messageOf } from '../../shared/errors.ts';
import { PERSONAL } from '../../shared/model.ts';
import { plural } from '../../shared/text.ts';
import type { Settings } from '../../shared/views.ts';
import { useClient, useOperation } from '../client/hooks.ts';
import { Callout } from '../parts/callout.tsx';
import { Pane, PaneBody, Section } from '../parts/pane.tsx';
import { Unanswered } from '../parts/placeholder.tsx';
import { distinctName, useOverview } from '../shell/navigation.tsx';

const BUDGETS = [100, 250, 500, 1000, 1500, 2000];

const CHOICES = [
  {
    key: 'restoresPending',
    title: 'Give back pending statements after a compaction',
    meaning:
      'The top ones return to the agent as dated quotes, without waiting for your rescue. What you dismissed or reversed never does.',
  },
  {
    key: 'approvedOnly',
    title: 'Serve approved versions only',
    meaning:
      'Otherwise unreviewed memories are served too, marked as such. Agents still read their own memory files.',
  },
] as const;

export function ServingPane(): ReactNode {
  const request = useOperation('settings', {});
  return (
    <Pane label="Settings" heading={<h2>What agents are given</h2>}>
      {request.data ? (
        <PaneBody>
          <ServingFields saved={request.data} />
        </PaneBody>
      ) : (
        <Unanswered request={request} />
      )}
    </Pane>
  );
}

export function ServingFields({ saved }: { saved: Settings }): ReactNode {
  const { call, refresh } = useClient();
  const [failure, setFailure] = useState<string | null>(null);
  // Shown at once, so that a second tick builds on the first before the backend has answered.
  const [edits, setEdits] = useState<Partial<Settings>>({});
  const [basis, setBasis] = useState(saved);
  // The same fields can be open twice, on Agents and in Settings, so an edit ends once it is saved.
  if (basis !== saved) {
    setBasis(saved);
    if (
      Object.entries(edits).every(
        ([name, value]) => JSON.stringify(saved[name as keyof Settings]) === JSON.stringify(value),
      )
    )
      setEdits({});
  }
  const settings = { ...saved, ...edits };
  const budgets = [...new Set([...BUDGETS, settings.budget])].toSorted((a, b) => a - b);

  function save(edit: Partial<Settings>): void {
    setFailure(null);
    setEdits({ ...edits, ...edit });
    call('configure', edit).then(refresh, (error: unknown) => {
      setEdits({});
      setFailure(`The setting was not saved: ${messageOf(error)}`);
    });
  }

  return (
    <>
      {failure && <Callout tone="bad" title={failure} isAlert />}
      <Section title="Token budget">
        <div className="setting">
          <p className="muted">The most that Memoscope adds to an agent’s context at one time.</p>
          <select
            aria-label="Token budget"
            value={settings.budget}
            onChange={(event) => save({ budget: Number(event.target.value) })}
          >
            {budgets.map((budget) => (
              <option key={budget} value={budget}>
                {plural(budget, 'token')}
              </option>
            ))}
          </select>
        </div>
      </Section>
      {CHOICES.map(({ key, title, meaning }) => (
        <Section key={key} title={title}>
          <div className="setting">
            <p className="muted">{meaning}</p>
            <ProjectTicks chosen={settings[key]} onChoose={(ids) => save({ [key]: ids })} />
          </div>
        </Section>
      ))}
    </>
  );
}

interface TicksProps {
  chosen: string[];
  onChoose: (ids: string[]) => void;
}

function ProjectTicks({ chosen, onChoose }: TicksProps): ReactNode {
  const projects = useOverview().projects.filter(({ id }) => id !== PERSONAL);
  if (projects.length === 0) return <small>Add a project folder to choose this for it.</small>;
  return (
    <div className="project-ticks">
      {projects.map((project) => (
        <label key={project.id} title={project.folders.join('\n')}>
          <input
            type="checkbox"
            checked={chosen.includes(project.id)}
            onChange={({ target }) =>
              onChoose(
                target.checked ? [...chosen, project.id] : chosen.filter((id) => id !== project.id),
              )
            }
          />
          <span>{distinctName(project, projects)}</span>
        </label>
      ))}
    </div>
  );
}
