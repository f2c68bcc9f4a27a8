import { useState, type ReactNode } from 'react';
import { messageOf } from '../../shared/errors.ts';
import { useClient } from '../client/hooks.ts';
import { Callout } from '../parts/callout.tsx';

interface Saving {
  save: (work: Promise<unknown>, onSaved?: () => void) => void;
  /** Why the latest was not saved. It stands in the dialog, since a toast would be behind it. */
  failure: ReactNode;
}

export function useSaving(): Saving {
  const { refresh } = useClient();
  const [message, setMessage] = useState<string | null>(null);
  return {
    save(work, onSaved) {
      setMessage(null);
      work.then(
        () => {
          refresh();
          onSaved?.();
        },
        (error: unknown) => setMessage(messageOf(error)),
      );
    },
    failure: message && <Callout tone="bad" title={message} isAlert />,
  };
}
