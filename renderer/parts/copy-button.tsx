import { useEffect, useState, type ReactNode } from 'react';
import { COMMANDS } from '../commands/catalog.ts';
import { useCommand } from '../commands/registry.ts';
import { Button } from './button.tsx';
import { useToasts } from './toast.tsx';

const CONFIRMED_FOR_MS = 2000;

interface Props {
  text: string;
  /** The copy key presses this one. */
  isBound?: boolean;
}

export function CopyButton({ text, isBound = false }: Props): ReactNode {
  const toasts = useToasts();
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    if (!isCopied) return undefined;
    const timer = setTimeout(() => setCopied(false), CONFIRMED_FOR_MS);
    return () => clearTimeout(timer);
  }, [isCopied]);

  function copy(): void {
    navigator.clipboard.writeText(text).then(
      () => setCopied(true),
      (error: unknown) => toasts.showError('Could not copy', error),
    );
  }
  useCommand('copy', copy, isBound);
  return (
    <Button chord={isBound ? COMMANDS.copy.keys[0] : undefined} aria-live="polite" onClick={copy}>
      {isCopied ? 'Copied' : 'Copy'}
    </Button>
  );
}
