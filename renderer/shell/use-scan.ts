import { useEffect } from 'react';
import { plural } from '../../shared/text.ts';
import type { ScanReport } from '../../shared/views.ts';
import { useBackendState, useClient } from '../client/hooks.ts';
import { useToasts, type Toast } from '../parts/toast.tsx';

const RESCAN_PAUSE_MS = 30_000;

export function scanToast({ projects, files, problems }: ScanReport): Toast {
  const warnings = problems.slice(0, 3).map(({ path, cause }) => `${path}: ${cause}`);
  if (problems.length > warnings.length) warnings.push('Files lists the rest.');
  return {
    title: `Read ${plural(files, 'memory file')} in ${plural(projects, 'project')}`,
    warnings,
  };
}

/** Adds the folders, if any, scans, and says how it went. */
export function useScan(): (folders?: string[]) => Promise<void> {
  const { call } = useClient();
  const toasts = useToasts();
  return (folders) =>
    call('scan', { folders }).then(
      (report) => toasts.show(scanToast(report)),
      (error: unknown) => toasts.showError('Could not scan', error),
    );
}

/** Only known files are watched. New ones are looked for when the person comes back to the window. */
export function useRescanOnFocus(): void {
  const { call } = useClient();
  useEffect(() => {
    let lastScan = Date.now();
    function onFocus(): void {
      if (Date.now() - lastScan < RESCAN_PAUSE_MS) return;
      lastScan = Date.now();
      // Nobody asked for this scan. Whatever stopped it also shows in the screens or the sidebar.
      call('scan', {}).catch(() => undefined);
    }
    window.addEventListener('focus', onFocus);
    return () => window.removeEventListener('focus', onFocus);
  }, [call]);
}

export function useProblemToasts(): void {
  const { problem } = useBackendState();
  const toasts = useToasts();
  useEffect(() => {
    if (problem) toasts.showError('A problem in the background', problem.message);
  }, [problem, toasts]);
}
