import { useEffect, useRef, useState } from 'react';
import { hasCode } from '../client/client.ts';
import { useDialogs } from './dialog.tsx';
import { useToasts } from './toast.tsx';

interface Job {
  isRunning: boolean;
  error: unknown;
  /** Closes the dialog on success, and then calls `onDone`. */
  run: <Value>(work: Promise<Value>, onDone: (value: Value) => void) => void;
}

/** A dialog's long operation. It may outlive the dialog, and then a failure becomes a toast. */
export function useJob(failureTitle: string): Job {
  const { close } = useDialogs();
  const toasts = useToasts();
  const [isRunning, setRunning] = useState(false);
  const [error, setError] = useState<unknown>(null);
  const isOpen = useRef(true);
  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);

  function fail(failure: unknown): void {
    setRunning(false);
    if (isOpen.current) setError(failure);
    else if (hasCode(failure, 'cancelled')) toasts.show({ title: failure.message });
    else toasts.showError(failureTitle, failure);
  }

  return {
    isRunning,
    error,
    run(work, onDone) {
      setRunning(true);
      setError(null);
      work.then((value) => {
        if (isOpen.current) close();
        onDone(value);
      }, fail);
    },
  };
}
