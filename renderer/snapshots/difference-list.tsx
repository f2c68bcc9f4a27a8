import type { ReactNode } from 'react';
import {
  type Comparison,
  type DifferenceKind,
  type Differing,
} from '../../shared/snapshot-views.ts';
import { withCommas } from '../../shared/text.ts';
import { useCommand } from '../commands/registry.ts';
import { RowList } from '../list/row-list.tsx';
import { rowsOf } from '../list/rows.ts';
import type { Nesting } from '../list/use-nested-selection.ts';
import { useSelection } from '../list/use-selection.ts';
import { Badge, StatusBadge } from '../parts/badge.tsx';
import { useNavigation, useScopeLabel } from '../shell/navigation.tsx';
import { capitalised, dotted } from '../text/format.ts';
import { DifferenceText } from './difference.tsx';

/** What was lost or altered comes first: additions are the longest list, and would bury it. */
const ORDER: DifferenceKind[] = ['changed', 'revoked', 'added', 'reviewed'];

type Row = Differing & { kind: DifferenceKind };

export function summaryOf({ totals }: Comparison): string {
  return dotted(...ORDER.map((kind) => totals[kind] > 0 && `${withCommas(totals[kind])} ${kind}`));
}

interface Props extends Nesting {
  /** Changes when other sides are compared. */
  listKey: string;
  comparison: Comparison;
}

export function DifferenceList({ listKey, comparison, isInside, onStepIn }: Props): ReactNode {
  const { open } = useNavigation();
  const rows = rowsOf<Row>(
    listKey,
    ORDER.flatMap((kind) => comparison[kind].map((memory) => ({ ...memory, kind }))),
  );
  const selection = useSelection(rows, { isActive: isInside, canMark: false, onMove: onStepIn });
  const onOpen = ({ id }: Row): void => open({ kind: 'memory', id });
  useCommand('open', () => selection.current && onOpen(selection.current), isInside);

  function heading(kind: DifferenceKind): ReactNode {
    const [shown, total] = [comparison[kind].length, comparison.totals[kind]];
    const count = shown < total ? `the first ${withCommas(shown)} of ` : '';
    return (
      <h3 className="group-heading">{dotted(capitalised(kind), count + withCommas(total))}</h3>
    );
  }

  return (
    <>
      <RowList
        label="Differences"
        className="differences links"
        selection={selection}
        onOpen={onOpen}
        renderRow={(row) => <DifferenceRow row={row} />}
        renderLead={({ kind }, previous) => kind !== previous?.kind && heading(kind)}
      />
      <footer className="keys-hint">
        <kbd>↵</kbd> {isInside ? 'Open the memory' : 'Go through the differences'}
        {isInside && (
          <>
            <kbd>Esc</kbd> Step out
          </>
        )}
      </footer>
    </>
  );
}

function DifferenceRow({ row }: { row: Row }): ReactNode {
  const scopeLabel = useScopeLabel();
  const { kind, status, statusBefore, scope } = row;
  const isBack = kind === 'added' && (statusBefore === 'revoked' || statusBefore === 'removed');
  // The group's heading has said "revoked", and most memories are unreviewed.
  const isStatusNews = kind === 'reviewed' || (status !== 'unreviewed' && status !== 'revoked');
  const facts = dotted(
    kind === 'reviewed' && statusBefore && `was ${statusBefore}`,
    scopeLabel(scope),
  );
  return (
    <>
      <DifferenceText memory={row} isDiff={kind === 'changed'} />
      {(isBack || isStatusNews || facts) && (
        <p className="row-facts">
          {isBack && <Badge>Restored</Badge>}
          {isStatusNews && <StatusBadge status={status} />}
          <span>{facts}</span>
        </p>
      )}
    </>
  );
}
