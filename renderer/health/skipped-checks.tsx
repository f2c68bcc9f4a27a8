import type { ReactNode } from 'react';
import type { Health } from '../../shared/health-views.ts';
import { plural } from '../../shared/text.ts';
import { useScopeLabel } from '../shell/navigation.tsx';
import { sentence } from '../text/format.ts';
import { InlineText } from '../text/memory-text.tsx';

export function SkippedChecks({ skipped }: Pick<Health, 'skipped'>): ReactNode {
  const scopeLabel = useScopeLabel();
  if (skipped.length === 0) return null;
  return (
    <details className="skipped-checks">
      <summary>{plural(skipped.length, 'check')} could not run in full</summary>
      <ul>
        {[...Map.groupBy(skipped, ({ cause }) => cause)].map(([cause, checks]) => (
          <li key={cause}>
            <strong>
              <InlineText text={sentence(cause)} />
            </strong>
            <p>{[...new Set(checks.flatMap(({ scope }) => scopeLabel(scope) ?? []))].join(', ')}</p>
          </li>
        ))}
      </ul>
    </details>
  );
}
