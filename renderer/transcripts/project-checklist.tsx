import type { ReactNode } from 'react';
import { listOf, plural, sizeOf } from '../../shared/text.ts';
import { Badge } from '../parts/badge.tsx';
import { Callout } from '../parts/callout.tsx';
import { Unanswered } from '../parts/placeholder.tsx';
import { scopeName } from '../shell/navigation.tsx';
import { dotted, shortPath } from '../text/format.ts';
import type { CopyChoice } from './use-copy-choice.ts';

const MOST_PROBLEMS_LISTED = 20;

export const WHAT_IS_COPIED =
  'Memoscope keeps its own copy of the messages, commands and edits, with short excerpts of tool output, because agents delete their transcripts. The copy stays on this machine, and secrets that it recognises are redacted first.';

export const WHAT_LEAVING_OUT_DOES =
  'Leaving a project out stops the copying and hides its conversations. What was already copied is not erased.';

export function ProjectChecklist({ choice }: { choice: CopyChoice }): ReactNode {
  const { request, chosen, choose } = choice;
  if (!request.data || request.error) return <Unanswered request={request} />;
  const { projects, problems } = request.data;
  const isAllChosen = chosen.length === projects.length;
  const bytes = chosen.reduce((sum, project) => sum + project.bytes, 0);

  return (
    <div className="checklist">
      {projects.length === 0 ? (
        <p className="muted">No transcripts were found on this machine.</p>
      ) : (
        <ul aria-label="Projects with conversations">
          {projects.length > 1 && (
            <li className="checklist-total">
              <label>
                <input
                  type="checkbox"
                  aria-label="Every project"
                  checked={isAllChosen}
                  onChange={() => choose(projects, !isAllChosen)}
                />
                <span>
                  {chosen.length} of {plural(projects.length, 'project')}
                </span>
                <small className="size">{sizeOf(bytes)}</small>
              </label>
            </li>
          )}
          {projects.map((project) => (
            <li key={project.id}>
              <label title={project.folder ?? undefined}>
                <input
                  type="checkbox"
                  checked={chosen.includes(project)}
                  onChange={(event) => choose([project], event.target.checked)}
                />
                <span>{scopeName(project)}</span>
                <small>
                  {dotted(plural(project.sessions, 'session'), listOf(project.harnesses))}
                </small>
                {project.folder && <small className="path">{shortPath(project.folder)}</small>}
                {project.skippedLines > 0 && (
                  <Badge tone="warning">{plural(project.skippedLines, 'line')} skipped</Badge>
                )}
                <small className="size">{sizeOf(project.bytes)}</small>
              </label>
            </li>
          ))}
        </ul>
      )}
      {problems.length > 0 && (
        <Callout
          tone="warning"
          title={`${plural(problems.length, 'transcript')} could not be read in full`}
        >
          {problems.slice(0, MOST_PROBLEMS_LISTED).map(({ path, cause }, index) => (
            <p key={index} title={path}>
              <span className="path">{shortPath(path)}</span>: {cause}
            </p>
          ))}
        </Callout>
      )}
    </div>
  );
}
