import { use, useRef, type ReactNode } from 'react';
import { Suspended, useCommand } from '../commands/registry.ts';

interface PaneProps {
  label: string;
  /** The left of the toolbar: what this is. */
  heading?: ReactNode;
  /** The right of the toolbar: what can be done with it. */
  actions?: ReactNode;
  /** Shows the previous answer while the next one loads. */
  isBusy?: boolean;
  children: ReactNode;
}

export function Pane({ label, heading, actions, isBusy, children }: PaneProps): ReactNode {
  const isSuspended = use(Suspended);
  return (
    <section className="pane" aria-label={label} aria-busy={isBusy ?? isSuspended}>
      <header className="toolbar">
        <div className="toolbar-heading">{heading}</div>
        <div className="actions">{actions}</div>
      </header>
      {children}
    </section>
  );
}

/** A pane's scrolling content, which the keyboard can page through while the list has the focus. */
export function PaneBody({ children }: { children: ReactNode }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const scrollBy = (pages: number): void =>
    element.current?.scrollBy({ top: element.current.clientHeight * pages });
  useCommand('scrollDown', () => scrollBy(0.8));
  useCommand('scrollUp', () => scrollBy(-0.8));
  return (
    <div className="pane-body" ref={element}>
      <div className="pane-content">{children}</div>
    </div>
  );
}

interface SectionProps {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

export function Section({ title, action, children }: SectionProps): ReactNode {
  return (
    <section className="section" aria-label={title}>
      <header>
        <h3>{title}</h3>
        {action}
      </header>
      {children}
    </section>
  );
}
