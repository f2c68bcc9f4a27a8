import { Equal, GitCompareArrows } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useCostlyOperation } from '../client/hooks.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { Suspended } from '../commands/registry.ts';
import type { Nesting } from '../list/use-nested-selection.ts';
import { Pane } from '../parts/pane.tsx';
import { Empty, Failed } from '../parts/placeholder.tsx';
import { useNavigation } from '../shell/navigation.tsx';
import { fullTime } from '../text/format.ts';
import { InlineText } from '../text/memory-text.tsx';
import { DifferenceList, summaryOf } from './difference-list.tsx';
import { RollBackButton } from './roll-back-button.tsx';
import { momentOf, type Side } from './sides.ts';

const MOST_OF_A_KIND = 500;

interface Props extends Nesting {
  title: string;
  /** Null while the person has not finished choosing it. */
  from: Side | null;
  to: Side | null;
  /** Says what is compared, or lets the person choose. */
  children: ReactNode;
  actions?: ReactNode;
}

export function ComparisonPane(props: Props): ReactNode {
  const { title, from, to, children, actions, ...nesting } = props;
  const { scopes } = useNavigation();
  const [isGlance, setGlance] = useState(true);
  const input = from && to && { from, to, scopes, limit: MOST_OF_A_KIND, isGlance };
  const request = useCostlyOperation('diff', input, 'resting');
  const comparison = request.error ? undefined : request.data;
  const summary = comparison && summaryOf(comparison);
  const moment = momentOf(from);
  const { touchedSince } = comparison ?? {};
  const isAsItWas =
    to === 'now' && comparison && !summary && !touchedSince && !request.isPlaceholderData;

  function renderBody(): ReactNode {
    if (!input) {
      return (
        <Empty icon={<GitCompareArrows />} title="Choose both sides">
          A file can be an archive or a JSON export, from this machine or another.
        </Empty>
      );
    }
    if (request.error) {
      return <Failed title="Could not compare" error={request.error} onRetry={request.refetch} />;
    }
    if (!comparison) return <p className="placeholder loading">Comparing…</p>;
    if (!summary && !touchedSince) {
      return (
        <Empty icon={<Equal />} title="No differences">
          No memory was added, changed or revoked.
        </Empty>
      );
    }
    return (
      <Suspended value={request.isPlaceholderData}>
        <DifferenceList listKey={JSON.stringify(input)} comparison={comparison} {...nesting} />
      </Suspended>
    );
  }

  const buttons = (
    <>
      {actions}
      {moment && !isAsItWas && <RollBackButton to={moment} comparison={comparison} />}
    </>
  );
  return (
    <Pane
      label="Comparison"
      heading={
        <h2 dir="auto" title={title}>
          <InlineText text={title} />
        </h2>
      }
      actions={buttons}
      isBusy={input !== null && (request.isPlaceholderData || request.isPending)}
    >
      <div className="pane-intro compared">
        {children}
        {summary && !request.isPlaceholderData && <p>{summary}</p>}
        {touchedSince && (
          <p className="glance">
            <span className="muted">
              Much has changed, so these are only the memories touched since{' '}
              {fullTime(touchedSince)}.
            </span>
            <CommandButton
              command="compareAll"
              disabled={!isGlance}
              onRun={() => setGlance(false)}
            />
          </p>
        )}
      </div>
      {renderBody()}
    </Pane>
  );
}
