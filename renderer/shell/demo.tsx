import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { bridge } from '../client/bridge.ts';
import { Button, type ButtonProps } from '../parts/button.tsx';
import { useToasts } from '../parts/toast.tsx';
import { useOverview } from './navigation.tsx';

export function useOpenDemo(): () => void {
  const toasts = useToasts();
  const byHand = 'Run `memoscope demo` in a terminal.';
  return () => {
    if (!bridge) return toasts.show({ title: 'The demo has its own address', details: [byHand] });
    toasts.show({ title: 'The demo opens in a window of its own' });
    void bridge.runDemo().then((hasRun) => {
      if (!hasRun) toasts.show({ title: 'The demo did not open', warnings: [byHand] });
    });
  };
}

export function DemoButton({ look }: Pick<ButtonProps, 'look'>): ReactNode {
  const openDemo = useOpenDemo();
  return useOverview().isDemo ? null : (
    <Button look={look} onClick={openDemo}>
      Try the demo
    </Button>
  );
}

export function DemoBanner(): ReactNode {
  if (!useOverview().isDemo) return null;
  return (
    <p className="demo-banner" role="note" aria-label="Demo">
      <FlaskConical />
      <span>
        <strong>This is a demo.</strong> It is made up, never touches your files or agents, and is
        deleted when you quit.
      </span>
    </p>
  );
}
