import { useMutation } from '@tanstack/react-query';
import { useClient } from '../client/hooks.ts';
import { useToasts } from '../parts/toast.tsx';

export function useBackUp(): { backUp: () => void; isRunning: boolean } {
  const { call, refresh } = useClient();
  const toasts = useToasts();
  const { mutate, isPending } = useMutation({
    mutationFn: () => call('backUp', {}),
    onSuccess(backup) {
      toasts.show({ title: backup ? 'Backed up' : 'There is nothing to back up yet' });
      refresh();
    },
    onError: (error) => toasts.showError('Could not back up', error),
  });
  return { backUp: () => mutate(), isRunning: isPending };
}
