import { Search } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { COMMANDS, type CommandName } from '../commands/catalog.ts';
import { chordLabel, chordOf } from '../commands/keys.ts';

/** Enter and Escape give the keys back to the list. In a search, Escape first clears the words. */
export function leaveField(event: KeyboardEvent<HTMLInputElement>): void {
  const field = event.currentTarget;
  const chord = chordOf(event.nativeEvent);
  const isClearing = field.type === 'search' && field.value !== '';
  if (chord !== 'enter' && (chord !== 'escape' || isClearing)) return;
  event.preventDefault();
  field.blur();
}

interface Props {
  id: string;
  /** The command that brings the focus here. It gives the field its name and its hint. */
  command: CommandName;
  placeholder: string;
  value: string;
  onChange: (value: string) => void;
}

export function SearchField({ command, onChange, ...rest }: Props): ReactNode {
  const {
    title,
    keys: [chord],
  } = COMMANDS[command];
  return (
    <label className="search-field">
      <Search />
      <input
        {...rest}
        type="search"
        aria-label={title}
        autoComplete="off"
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={leaveField}
      />
      {rest.value === '' && chord && <kbd aria-hidden>{chordLabel(chord)}</kbd>}
    </label>
  );
}
