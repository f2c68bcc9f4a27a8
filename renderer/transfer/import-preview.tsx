import type { ReactNode } from 'react';
import { PERSONAL } from '../../shared/model.ts';
import type { ImportReport } from '../../shared/snapshot-views.ts';
import { listOf, withCommas } from '../../shared/text.ts';
import { headline } from '../memory/memory-row.tsx';
import { scopeName } from '../shell/navigation.tsx';
import { Excerpt, InlineText } from '../text/memory-text.tsx';
import { gainsOf } from './describe-import.ts';

export function ImportPreview({ report }: { report: ImportReport }): ReactNode {
  const { source, isArchive, scopes, samples, added, events, notes } = report;
  const homeless = scopes.filter(({ id, hasFolder }) => !hasFolder && id !== PERSONAL);
  const goesTo = isArchive && events > 0 && scopes.length > 0;
  return (
    <section className="import-preview" aria-label="Preview">
      <p>
        <strong>From the {source}:</strong> {gainsOf(report)}
        {goesTo && `, in ${listOf(scopes.map(scopeName))}`}.
      </p>
      {samples.length > 0 && (
        <ul className="boxed" tabIndex={0}>
          {samples.map((sample, index) => (
            <li key={index} dir="auto">
              <Excerpt text={headline(sample)} length={200} />
            </li>
          ))}
          {added > samples.length && (
            <li className="muted">and {withCommas(added - samples.length)} more</li>
          )}
        </ul>
      )}
      {homeless.length > 0 && (
        <small>No folder on this machine is known for {listOf(homeless.map(scopeName))}.</small>
      )}
      {notes.map((note) => (
        <small key={note}>
          <InlineText text={note} />
        </small>
      ))}
    </section>
  );
}
