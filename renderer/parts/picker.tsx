import { Command } from 'cmdk';
import { useState, type ReactNode } from 'react';
import { chordLabel } from '../commands/keys.ts';
import { Dialog, useDialogs } from './dialog.tsx';

export interface Choice {
  id: string;
  label: ReactNode;
  detail?: string;
  chord?: string;
  run: () => void;
}

interface Props {
  label: string;
  placeholder: string;
  search: string;
  onSearch: (search: string) => void;
  /** Choices by heading, already filtered. */
  groups: Record<string, Choice[]>;
  emptyText?: string;
}

/** A search field over choices. Choosing one closes it. */
export function Picker(props: Props): ReactNode {
  const { label, placeholder, search, onSearch, groups, emptyText = 'Nothing found' } = props;
  const { close } = useDialogs();
  const choices = Object.values(groups).flat();

  // Results arrive after the keystroke, and each new first result takes the highlight.
  const firstId = choices[0]?.id ?? '';
  const [highlight, setHighlight] = useState({ firstId, id: firstId });
  const isCurrent = highlight.firstId === firstId && choices.some(({ id }) => id === highlight.id);

  return (
    <Dialog label={label} className="picker">
      <Command
        label={label}
        shouldFilter={false}
        loop
        value={isCurrent ? highlight.id : firstId}
        onValueChange={(id) => setHighlight({ firstId, id })}
      >
        <Command.Input value={search} onValueChange={onSearch} placeholder={placeholder} />
        <Command.List>
          {choices.length === 0 && <p className="muted">{emptyText}</p>}
          {Object.entries(groups).map(
            ([heading, members]) =>
              members.length > 0 && (
                <Command.Group key={heading} heading={heading}>
                  {members.map((choice) => (
                    <Command.Item
                      key={choice.id}
                      value={choice.id}
                      onSelect={() => {
                        close();
                        choice.run();
                      }}
                    >
                      <span className="name">{choice.label}</span>
                      {choice.detail && <small>{choice.detail}</small>}
                      {choice.chord && <kbd>{chordLabel(choice.chord)}</kbd>}
                    </Command.Item>
                  ))}
                </Command.Group>
              ),
          )}
        </Command.List>
      </Command>
    </Dialog>
  );
}
