import { CircleCheck, HeartPulse } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FINDING_RULES, type FindingRule, type Health } from '../../shared/health-views.ts';
import { withCommas } from '../../shared/text.ts';
import { useBackendState } from '../client/hooks.ts';
import { RowList } from '../list/row-list.tsx';
import { usePagedRows } from '../list/use-paged-rows.ts';
import { useSelection } from '../list/use-selection.ts';
import { Button } from '../parts/button.tsx';
import { Pane } from '../parts/pane.tsx';
import { Empty, Failed, Unanswered } from '../parts/placeholder.tsx';
import { useNavigation, useOverview } from '../shell/navigation.tsx';
import { NothingYet } from '../shell/nothing-yet.tsx';
import { Split } from '../shell/split.tsx';
import { dotted } from '../text/format.ts';
import { BulkPane } from '../verdicts/bulk-pane.tsx';
import { useActions } from '../verdicts/use-actions.tsx';
import { DismissButton } from '../verdicts/verdict-buttons.tsx';
import { LoadedFinding } from './finding-pane.tsx';
import { FindingRow } from './finding-row.tsx';
import { RULE_NAMES, SEVERITIES } from './rules.ts';
import { SkippedChecks } from './skipped-checks.tsx';

export function HealthScreen(): ReactNode {
  const { scopes, clearTrail } = useNavigation();
  const { act } = useActions();
  const [rule, setRule] = useState<FindingRule>();
  const { rows, firstPage } = usePagedRows('findings', { scopes, rule }, (page) => page.findings);
  const selection = useSelection(rows, { onMove: clearTrail });
  const { current, marked, unmarkAll } = selection;
  const { error, refetch } = firstPage;
  // Findings from before a failure may be out of date, and must not be acted on.
  const health = error ? undefined : firstPage.data;
  const hasAny = Object.values(health?.countsByRule ?? {}).some((count) => count > 0);

  function chooseRule(chosen: FindingRule | undefined): void {
    setRule(chosen);
    clearTrail();
  }

  function renderList(): ReactNode {
    if (error) return <Failed title="The findings did not load" error={error} onRetry={refetch} />;
    if (!health) return <Unanswered request={firstPage} />;
    if (!hasAny) return <NoFindings health={health} />;
    if (rows.count === 0) {
      const showAll = <Button onClick={() => chooseRule(undefined)}>Show all findings</Button>;
      return <Empty icon={<CircleCheck />} title="None of this kind" action={showAll} />;
    }
    return (
      <RowList
        label="Findings"
        selection={selection}
        renderRow={(finding) => <FindingRow finding={finding} />}
        renderLead={({ severity }, previous) =>
          severity !== previous?.severity && (
            <h2 className="group-heading">{SEVERITIES[severity].heading}</h2>
          )
        }
      />
    );
  }

  function renderDetails(): ReactNode {
    if (marked.length === 0) return current && <LoadedFinding key={current.id} finding={current} />;
    function dismiss(): void {
      act('dismiss', { ids: marked.map(({ id }) => id) });
      unmarkAll();
    }
    return (
      <BulkPane
        rows={marked.map(({ id, message }) => ({ id, text: message }))}
        onClear={unmarkAll}
        actions={<DismissButton onRun={dismiss} />}
      />
    );
  }

  const heading = (
    <>
      <h1>Health</h1>
      <span className="muted">
        {hasAny && dotted(withCommas(rows.count), health?.isChecking && 'still checking…')}
      </span>
    </>
  );
  const filter = health && hasAny && (
    <RuleFilter counts={health.countsByRule} rule={rule} onChoose={chooseRule} />
  );
  return (
    <Split
      isEmpty={!firstPage.isPending && !hasAny}
      list={
        <Pane label="Finding list" heading={heading} isBusy={firstPage.isPlaceholderData}>
          {filter}
          {renderList()}
          {health && <SkippedChecks skipped={health.skipped} />}
        </Pane>
      }
      details={health && renderDetails()}
    />
  );
}

interface RuleFilterProps {
  counts: Health['countsByRule'];
  rule: FindingRule | undefined;
  onChoose: (rule: FindingRule | undefined) => void;
}

function RuleFilter({ counts, rule, onChoose }: RuleFilterProps): ReactNode {
  return (
    <div className="filters">
      <select
        aria-label="Kind of finding"
        data-chosen={rule !== undefined}
        value={rule ?? ''}
        onChange={(event) => onChoose(FINDING_RULES.find((each) => each === event.target.value))}
      >
        <option value="">Every kind</option>
        {FINDING_RULES.filter((each) => counts[each] || each === rule).map((each) => (
          <option key={each} value={each}>
            {RULE_NAMES[each]} ({withCommas(counts[each] ?? 0)})
          </option>
        ))}
      </select>
    </div>
  );
}

function NoFindings({ health }: { health: Health }): ReactNode {
  const { scope } = useNavigation();
  const { projects } = useOverview();
  const { isScanning } = useBackendState();
  if (health.isChecking || isScanning) {
    return (
      <Empty icon={<HeartPulse />} title="Checking…">
        Memoscope compares each memory with the others, with the repository and with what your
        agents load.
      </Empty>
    );
  }
  if (!projects.some(({ id, memoryCount }) => memoryCount > 0 && (scope ?? id) === id)) {
    return <NothingYet title="Nothing to check yet" />;
  }
  return (
    <Empty icon={<CircleCheck />} title="No problems found">
      A memory shows up here when it names code that is gone, disagrees with another, holds a secret
      or never reaches an agent. It is checked again whenever a file or the checkout changes.
    </Empty>
  );
}
