/** The three ways into a comparison: a recent stretch, a saved snapshot, and any two sides. */
import { useState, type ReactNode } from 'react';
import type { NamedSnapshot } from '../../shared/snapshot-views.ts';
import { useClient } from '../client/hooks.ts';
import { CommandButton } from '../commands/command-button.tsx';
import type { Nesting } from '../list/use-nested-selection.ts';
import { useToasts } from '../parts/toast.tsx';
import { fullTime } from '../text/format.ts';
import { ComparisonPane } from './comparison-pane.tsx';
import { SideField } from './side-field.tsx';
import { daysAgo, NOW, sideOf, type SideDraft } from './sides.ts';

export function RecentComparison(props: Nesting & { title: string; days: number }): ReactNode {
  const { title, days, ...nesting } = props;
  // Fixed once, or every render would ask for another comparison.
  const [time] = useState(() => daysAgo(days).toISOString());
  return (
    <ComparisonPane title={title} from={{ time }} to="now" {...nesting}>
      <p className="muted">From {fullTime(time)} to now</p>
    </ComparisonPane>
  );
}

export function NamedComparison(props: Nesting & { snapshot: NamedSnapshot }): ReactNode {
  const { snapshot, ...nesting } = props;
  const { name, time } = snapshot;
  const { call, refresh } = useClient();
  const toasts = useToasts();

  function forget(): void {
    call('forgetSnapshot', { name }).then(
      () => {
        const details = [`Only the name is gone. It stood for ${fullTime(time)}.`];
        toasts.show({ title: `Forgot “${name}”`, details });
        refresh();
      },
      (error: unknown) => toasts.showError('Could not forget it', error),
    );
  }

  const actions = (
    <CommandButton command="forgetSnapshot" look="quiet" onRun={forget}>
      Forget
    </CommandButton>
  );
  return (
    <ComparisonPane title={name} from={{ snapshot: name }} to="now" actions={actions} {...nesting}>
      <p className="muted">From {fullTime(time)} to now</p>
    </ComparisonPane>
  );
}

export type Sides = Record<'from' | 'to', SideDraft>;

export const FIRST_SIDES: Sides = { from: { kind: 'file', value: '' }, to: NOW };

interface FreeProps extends Nesting {
  sides: Sides;
  onChange: (sides: Sides) => void;
}

export function FreeComparison({ sides, onChange, ...nesting }: FreeProps): ReactNode {
  const { from, to } = sides;
  return (
    <ComparisonPane title="Compare" from={sideOf(from)} to={sideOf(to)} {...nesting}>
      <SideField
        label="From"
        draft={from}
        takesFile
        onChange={(side) => onChange({ from: side, to })}
      />
      <SideField
        label="To"
        draft={to}
        takesFile
        onChange={(side) => onChange({ from, to: side })}
      />
    </ComparisonPane>
  );
}
