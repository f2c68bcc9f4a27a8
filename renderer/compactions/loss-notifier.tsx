import { useEffect, useState, type ReactNode } from 'react';
import { bridge } from '../client/bridge.ts';
import { useCostlyOperation } from '../client/hooks.ts';
import { useOverview } from '../shell/navigation.tsx';
import { watchLosses } from './new-losses.ts';

/** The latest activity comes first, so these are the ones that can be live. */
const WATCHED = { isCompacted: true, limit: 30 };

/** Shows nothing, and asks for nothing unless the person has turned the notification on. */
export function LossNotifier(): ReactNode {
  return useOverview().notifiesOfLosses && bridge ? <Watcher /> : null;
}

function Watcher(): null {
  const [newsIn] = useState(watchLosses);
  const sessions = useCostlyOperation('sessions', WATCHED, 'resting').data?.rows;
  useEffect(() => {
    if (sessions) for (const alert of newsIn(sessions)) bridge?.notifyOfLoss(alert);
  }, [sessions, newsIn]);
  return null;
}
