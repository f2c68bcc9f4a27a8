import { useClient } from '../client/hooks.ts';
import { useToasts } from '../parts/toast.tsx';

/** Stops the running export or import, which then says so itself. */
export function useCancel(): () => void {
  const { call } = useClient();
  const toasts = useToasts();
  return () =>
    void call('cancel', {}).catch((error: unknown) => toasts.showError('Could not cancel', error));
}
