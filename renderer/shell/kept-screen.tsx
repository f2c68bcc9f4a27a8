import { Activity, useMemo, useState, type ComponentType, type ReactNode } from 'react';
import { ErrorBoundary } from '../parts/error-boundary.tsx';
import { NavigationContext, OverviewContext, useNavigation, useOverview } from './navigation.tsx';

interface Props {
  Screen: ComponentType;
  isShown: boolean;
}

/** Keeps its search and cursor while it is hidden. It then binds no keys, fetches nothing and is not drawn again. */
export function KeptScreen({ Screen, isShown }: Props): ReactNode {
  const navigation = useLastShown(useNavigation(), isShown);
  const current = useOverview();
  const overview = useLastShown(current, isShown);
  const content = useMemo(
    () => (
      <ErrorBoundary>
        <Screen />
      </ErrorBoundary>
    ),
    [Screen],
  );
  // Another program has purged, and the screen may still hold that text.
  if (overview.purgeCount !== current.purgeCount) return null;
  return (
    <NavigationContext value={navigation}>
      <OverviewContext value={overview}>
        <Activity mode={isShown ? 'visible' : 'hidden'}>{content}</Activity>
      </OverviewContext>
    </NavigationContext>
  );
}

function useLastShown<Value>(value: Value, isShown: boolean): Value {
  const [last, setLast] = useState(value);
  if (isShown && last !== value) setLast(value);
  return isShown ? value : last;
}
