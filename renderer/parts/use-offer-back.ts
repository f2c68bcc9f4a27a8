import type { ReactNode } from 'react';
import { useDialogs } from './dialog.tsx';
import { useToasts } from './toast.tsx';

/** Escape is easy to press by mistake, so a cancelled draft can be had again. */
export function useOfferBack(): (title: string, dialog: ReactNode) => void {
  const dialogs = useDialogs();
  const toasts = useToasts();
  return (title, dialog) =>
    toasts.show({ title, actions: [{ label: 'Reopen', run: () => dialogs.open(dialog) }] });
}
