import { X } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { messageOf } from '../../shared/errors.ts';
import { InlineText } from '../text/memory-text.tsx';
import { Button, IconButton } from './button.tsx';
import { requiredContext } from './required-context.ts';

const SHOWN_FOR_MS = 9000;

export interface Toast {
  title: string;
  details?: string[];
  /** Things that went wrong or are left to do. A toast that has any stays until it is closed. */
  warnings?: string[];
  actions?: { label: string; chord?: string; run: () => void }[];
}

interface Toasts {
  /** Replaces the toast that is showing: only the latest verdict is the one that U takes back. */
  show: (toast: Toast) => void;
  showError: (title: string, error: unknown) => void;
  close: () => void;
}

const [ToastsContext, useToasts] = requiredContext<Toasts>('toasts');
export { useToasts };

export function ToastProvider({ children }: { children: ReactNode }): ReactNode {
  const [toast, setToast] = useState<Toast | null>(null);
  const toasts = useMemo<Toasts>(
    () => ({
      show: setToast,
      showError: (title, error) => setToast({ title, warnings: [messageOf(error)] }),
      close: () => setToast(null),
    }),
    [],
  );
  return (
    <ToastsContext value={toasts}>
      {children}
      <div role="status" aria-label="Latest result">
        {toast && <ToastCard toast={toast} onChange={setToast} />}
      </div>
    </ToastsContext>
  );
}

function ToastCard({
  toast,
  onChange,
}: {
  toast: Toast;
  onChange: (toast: null) => void;
}): ReactNode {
  const [isAttended, setAttended] = useState(false);
  const { title, details = [], warnings = [], actions = [] } = toast;

  useEffect(() => {
    if (isAttended || toast.warnings?.length) return undefined;
    const timer = setTimeout(() => onChange(null), SHOWN_FOR_MS);
    return () => clearTimeout(timer);
  }, [toast, isAttended, onChange]);

  return (
    <div
      className="toast"
      onPointerEnter={() => setAttended(true)}
      onPointerLeave={() => setAttended(false)}
      onFocus={() => setAttended(true)}
      onBlur={() => setAttended(false)}
    >
      <div className="toast-text">
        <strong>{title}</strong>
        {[...details, ...warnings].map((line, index) => (
          <p key={index} className={index < details.length ? 'muted' : 'warning-text'}>
            <InlineText text={line} />
          </p>
        ))}
      </div>
      {actions.map(({ label, chord, run }) => (
        <Button
          key={label}
          chord={chord}
          onClick={() => {
            onChange(null);
            run();
          }}
        >
          {label}
        </Button>
      ))}
      <IconButton label="Close" onClick={() => onChange(null)}>
        <X />
      </IconButton>
    </div>
  );
}
