import type { ReactNode } from 'react';
import type { Health } from '../../shared/health-views.ts';
import { plural } from '../../shared/text.ts';
import { useScopeLabel } from '../shell/navigation.tsx';
import { dotted, sentence } from '../text/format.ts';
import { InlineText } from '../text/memory-text.tsx';
import { RULE_NAMES } from './rules.ts';

export function SkippedChecks({ skipped }: Pick<Health, 'skipped'>): ReactNode {
  const scopeLabel = useScopeLabel();
  if (skipped.length === 0) return null;
  return (
    <details className="skipped-checks">
      <summary>{plural(skipped.length, 'check')} could not run in full</summary>
      <ul>
        {skipped.map(({ scope, rule, cause }, index) => (
          <li key={index}>
            <strong>{dotted(scopeLabel(scope), rule ? RULE_NAMES[rule] : 'Several checks')}</strong>
            <p>
              <InlineText text={sentence(cause)} />
            </p>
          </li>
        ))}
      </ul>
    </details>
  );
}
