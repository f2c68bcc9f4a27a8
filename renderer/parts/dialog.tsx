import {
  Fragment,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import { chordOf } from '../commands/keys.ts';
import { Button } from './button.tsx';
import { requiredContext } from './required-context.ts';

interface Dialogs {
  /** Replaces the dialog that is open, if any. */
  open: (dialog: ReactNode) => void;
  close: () => void;
}

const [DialogsContext, useDialogs] = requiredContext<Dialogs>('dialogs');
export { useDialogs };

/** Holds the one open dialog above the screens, so that a draft outlives the row it came from. */
export function DialogProvider({ children }: { children: ReactNode }): ReactNode {
  const [shown, setShown] = useState<{ serial: number; dialog: ReactNode }>({
    serial: 0,
    dialog: null,
  });
  const dialogs = useMemo(() => {
    const open: Dialogs['open'] = (dialog) =>
      setShown(({ serial }) => ({ serial: serial + 1, dialog }));
    return { open, close: () => open(null) };
  }, []);
  return (
    <DialogsContext value={dialogs}>
      {children}
      <Fragment key={shown.serial}>{shown.dialog}</Fragment>
    </DialogsContext>
  );
}

interface DialogProps {
  label: string;
  className?: string;
  /** A click outside closes it, unless that would lose what the person typed. */
  holdsDraft?: boolean;
  /** What Escape does, where that is more than to close. */
  onCancel?: () => void;
  children: ReactNode;
}

/** A click in a dialog takes the selection. A field that gets back only the focus takes no text. */
function restoreCaret(): void {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
  const { selectionStart, selectionEnd, selectionDirection } = field;
  if (selectionStart === null) return;
  field.setSelectionRange(selectionStart, selectionEnd, selectionDirection ?? undefined);
}

/** The platform's modal dialog, which traps the focus and gives it back. */
export function Dialog(props: DialogProps): ReactNode {
  const { label, className, holdsDraft, onCancel, children } = props;
  const { close } = useDialogs();
  const element = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    const field = dialog?.querySelector<HTMLInputElement>(
      'textarea, input:not([type=checkbox], [type=radio]), [type=radio]:checked',
    );
    field?.focus();
    if (field?.type !== 'radio') field?.setSelectionRange(field.value.length, field.value.length);
    return () => {
      dialog?.close();
      restoreCaret();
    };
  }, []);

  return (
    <dialog
      ref={element}
      aria-label={label}
      className={className}
      onCancel={onCancel ?? close}
      onMouseDown={(event) => event.target === event.currentTarget && !holdsDraft && close()}
    >
      {children}
    </dialog>
  );
}

interface ReportDialogProps {
  title: string;
  actions?: ReactNode;
  /** It cannot be opened again, so a stray click does not close it. */
  isShownOnce?: boolean;
  children: ReactNode;
}

/** Says how something went, and asks for nothing. */
export function ReportDialog({
  title,
  actions,
  isShownOnce,
  children,
}: ReportDialogProps): ReactNode {
  const { close } = useDialogs();
  return (
    <Dialog label={title} holdsDraft={isShownOnce}>
      <h2>{title}</h2>
      <div className="dialog-body">{children}</div>
      <footer className="actions">
        {actions}
        <Button look="primary" chord="escape" onClick={close}>
          Done
        </Button>
      </footer>
    </Dialog>
  );
}

interface FormDialogProps {
  title: string;
  submitLabel: string;
  canSubmit?: boolean;
  /** Submitting cannot be taken back. */
  isFinal?: boolean;
  cancelLabel?: string;
  /** Stands beside the buttons, where it cannot scroll out of sight. */
  status?: ReactNode;
  onSubmit: () => void;
  /** Runs before it closes. */
  onCancel?: () => void;
  children: ReactNode;
}

export function FormDialog(props: FormDialogProps): ReactNode {
  const { title, submitLabel, canSubmit = true, onSubmit, children } = props;
  const { isFinal, cancelLabel = 'Cancel', status, onCancel } = props;
  const { close } = useDialogs();

  function cancel(): void {
    onCancel?.();
    close();
  }

  function submit(event: { preventDefault: () => void }): void {
    event.preventDefault();
    if (canSubmit) onSubmit();
  }

  // On the window, because the focus leaves the form when a button that had it disappears.
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (chordOf(event) === 'mod+enter') submit(event);
  });
  useLayoutEffect(() => {
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);

  return (
    <Dialog label={title} holdsDraft onCancel={cancel}>
      <form onSubmit={submit}>
        <h2>{title}</h2>
        <div className="dialog-body">{children}</div>
        <footer className="actions">
          {status}
          <Button chord="escape" onClick={cancel}>
            {cancelLabel}
          </Button>
          <Button
            type="submit"
            look={isFinal ? 'danger' : 'primary'}
            chord="mod+enter"
            disabled={!canSubmit}
          >
            {submitLabel}
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}
