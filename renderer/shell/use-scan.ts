import { useEffect } from 'react';
import { plural } from '../../shared/text.ts';
import type { Client } from '../client/client.ts';
import { useBackendState, useClient } from '../client/hooks.ts';
import { useToasts, type Toast } from '../parts/toast.tsx';

const RESCAN_PAUSE_MS = 30_000;

/** Adds the folders, if any, and scans. Gives what to tell the person. */
export async function scanForToast(call: Client['call'], folders: string[] = []): Promise<Toast> {
  const { projects, files, problems } = await call('scan', { folders });
  const keptOut = await call('keptOut', { folders });
  if (keptOut.length > 0)
    return {
      title: `${keptOut.length === 1 ? 'A folder is' : 'Some folders are'} kept out`,
      warnings: keptOut.map(({ path, cause }) => `${path}: ${cause}.`),
    };
  const warnings = problems.slice(0, 3).map(({ path, cause }) => `${path}: ${cause}`);
  if (problems.length > warnings.length) warnings.push('Files lists the rest.');
  return {
    title: `Read ${plural(files, 'memory file')} in ${plural(projects, 'project')}`,
    warnings,
  };
}

export function useScan(): (folders?: string[]) => Promise<void> {
  const { call } = useClient();
  const toasts = useToasts();
  return (folders) =>
    scanForToast(call, folders).then(
      (toast) => toasts.show(toast),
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
