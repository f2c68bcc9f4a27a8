import type { ReactNode } from 'react';
import { actorLabel, type Fields } from '../../shared/model.ts';
import type { MemoryDetail, TimelineStep } from '../../shared/views.ts';
import { Badge } from '../parts/badge.tsx';
import { useScopeLabel } from '../shell/navigation.tsx';
import { dotted, shortPath, shortTime } from '../text/format.ts';
import { revealed } from '../text/markup.ts';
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
  const isTitle = !name && widthOf(text) <= TITLE_LENGTH && !text.includes('\n');
  const isTextInTable = name !== null && textField !== null && textField in fields;
  const path = [file && shortPath(file.path), ...context.filter((heading) => heading !== name)]
    .filter(Boolean)
    .join(' › ');

  return (
    <article className="memory-body" aria-label="Content">
      <p className="breadcrumb" title={path}>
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
      <FieldTable memory={memory} fields={fields} isPast={past !== undefined} />
    </article>
  );
}

/** In Latin letters, of which a Chinese, Japanese or Korean character takes two. */
function widthOf(text: string): number {
  return text.length + (text.match(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}]/gu)?.length ?? 0);
}

function FieldTable({
  memory,
  fields,
  isPast,
}: {
  memory: MemoryDetail;
  fields: Fields;
  isPast: boolean;
}): ReactNode {
  const entries = Object.entries(fields);
  if (entries.length === 0) return null;
  const sources = entries.map(([field]) => {
    const source = memory.fieldSources[field === memory.textField ? 'text' : field];
    return source && !isPast ? dotted(actorLabel(source.actor), shortTime(source.time)) : undefined;
  });

  return (
    <table className="fields" aria-label="Fields">
      <tbody>
        {entries.map(([field, value], index) => (
          <tr key={field} title={sources[index]}>
            <th scope="row">{revealed(field)}</th>
            <td>
              <div>
                <MemoryText text={value} />
              </div>
              {memory.undeclaredFields.includes(field) && (
                <span title={`The type “${memory.type}” does not declare this field.`}>
                  <Badge>Undeclared</Badge>
                </span>
              )}
              {/* Fields that were set together name their author once. */}
              {sources[index] !== sources[index - 1] && <small>{sources[index]}</small>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
