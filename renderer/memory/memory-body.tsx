import type { ReactNode } from 'react';
import { actorLabel } from '../../shared/model.ts';
import type { MemoryDetail, TimelineStep } from '../../shared/views.ts';
import { Badge } from '../parts/badge.tsx';
import { useScopeLabel } from '../shell/navigation.tsx';
import { dotted, shortTime } from '../text/format.ts';
import { InlineText, MemoryText } from '../text/memory-text.tsx';

/** Up to this length, a text on one line is set as a title. */
const TITLE_LENGTH = 160;

interface Props {
  memory: MemoryDetail;
  /** Shown in place of the present content. */
  past: TimelineStep['after'] | undefined;
}

export function MemoryBody({ memory, past }: Props): ReactNode {
  const scopeLabel = useScopeLabel();
  const { name, textField, file, context, aliases } = memory;
  const { text, fields, status } = past ?? memory;
  const isTitle = !name && text.length <= TITLE_LENGTH && !text.includes('\n');
  const isTextInTable = name !== null && textField !== null && textField in fields;
  const path = [file?.path, ...context.filter((heading) => heading !== name)]
    .filter(Boolean)
    .join(' › ');

  return (
    <article className="memory-body" aria-label="Content">
      <p className="breadcrumb">
        <InlineText text={dotted(scopeLabel(memory.scope), path)} />
      </p>
      {name && (
        <h2 dir="auto">
          <InlineText text={name} />
        </h2>
      )}
      {!isTextInTable && (
        <div className={isTitle ? 'memory-text title' : 'memory-text'} data-status={status}>
          <MemoryText text={text} />
        </div>
      )}
      {aliases.length > 0 && <p className="muted">Also known as {aliases.join(', ')}</p>}
      {Object.keys(fields).length > 0 && (
        <table className="fields" aria-label="Fields">
          <tbody>
            {Object.entries(fields).map(([field, value]) => {
              const source = past
                ? undefined
                : memory.fieldSources[field === textField ? 'text' : field];
              return (
                <tr key={field}>
                  <th scope="row">{field}</th>
                  <td>
                    <MemoryText text={value} />
                  </td>
                  <td className="field-source">
                    {memory.undeclaredFields.includes(field) && (
                      <span title={`The type “${memory.type}” does not declare this field.`}>
                        <Badge>Undeclared</Badge>{' '}
                      </span>
                    )}
                    {source && dotted(actorLabel(source.actor), shortTime(source.time))}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
    </article>
  );
}
