import type { KeyboardEvent, ReactNode } from 'react';
import { COMMANDS } from '../commands/catalog.ts';
import { chordLabel } from '../commands/keys.ts';
import { useCommand } from '../commands/registry.ts';
import { Button } from './button.tsx';

interface Props<Value> {
  label: string;
  tabs: { value: Value; title: string }[];
  chosen: Value;
  onChoose: (value: Value) => void;
}

export function Tabs<Value>({ label, tabs, chosen, onChoose }: Props<Value>): ReactNode {
  const index = tabs.findIndex(({ value }) => value === chosen);
  const next = tabs[(index + 1) % tabs.length];
  useCommand('nextTab', () => next && onChoose(next.value));
  const hint = `Next tab: ${COMMANDS.nextTab.keys.map(chordLabel).join(', ')}`;

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const target = (index + step + tabs.length) % tabs.length;
    const tab = tabs[target];
    if (tab) onChoose(tab.value);
    event.currentTarget.querySelectorAll('button')[target]?.focus();
  }
  return (
    <div onKeyDown={onKeyDown} role="tablist" className="tabs" aria-label={label} title={hint}>
      {tabs.map(({ value, title }) => (
        <Button
          key={title}
          role="tab"
          look="quiet"
          aria-selected={value === chosen}
          onClick={() => onChoose(value)}
        >
          {title}
        </Button>
      ))}
    </div>
  );
}
