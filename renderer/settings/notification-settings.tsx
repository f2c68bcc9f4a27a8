import type { ReactNode } from 'react';
import type { Settings } from '../../shared/views.ts';
import { bridge } from '../client/bridge.ts';
import { useClient } from '../client/hooks.ts';
import { Tick } from '../parts/choice.tsx';
import { useSaving } from './use-saving.tsx';

export function NotificationSettings({ saved }: { saved: Settings }): ReactNode {
  const { call } = useClient();
  const { save, failure } = useSaving();
  if (!bridge) return <p className="muted">The window has notifications. A browser has none.</p>;
  return (
    <>
      <Tick
        label="Notify me when a live session loses a rule"
        hint="While Memoscope is open and copies that project’s conversations. The notification quotes nothing, and opens the receipt."
        isTicked={saved.notifiesOfLosses}
        onChange={(notifiesOfLosses) => save(call('configure', { notifiesOfLosses }))}
      />
      {failure}
    </>
  );
}
