import type { ReactNode } from 'react';
import type { Finding } from '../../shared/health-views.ts';
import { Badge } from '../parts/badge.tsx';
import { useScopeLabel } from '../shell/navigation.tsx';
import { dotted, shortPath } from '../text/format.ts';
import { Excerpt } from '../text/memory-text.tsx';
import { RULE_NAMES, SEVERITIES } from './rules.ts';
import { briefMessage, withoutBullet } from './wording.ts';

export function RuleBadge({ finding }: { finding: Finding }): ReactNode {
  return <Badge tone={SEVERITIES[finding.severity].tone}>{RULE_NAMES[finding.rule]}</Badge>;
}

export function FindingRow({ finding }: { finding: Finding }): ReactNode {
  const scopeLabel = useScopeLabel();
  const { message, scope, file } = finding;
  // That finding is about a whole file, and its text only the first entry.
  const text = finding.rule === 'not-loaded' && file ? shortPath(file.path) : finding.text;
  return (
    <>
      {!message.includes(text) && (
        <p className="row-text one-line" dir="auto">
          <Excerpt text={withoutBullet(text)} length={200} />
        </p>
      )}
      <p className="row-text finding-reason" dir="auto">
        <Excerpt text={briefMessage(finding)} length={200} />
      </p>
      <p className="row-facts">
        <RuleBadge finding={finding} />
        <span>{dotted(scopeLabel(scope), file && shortPath(file.path))}</span>
      </p>
    </>
  );
}
