import { useState, type ReactNode } from 'react';
import { STATUSES, type Status } from '../../shared/model.ts';
import { Button } from '../parts/button.tsx';
import { leaveField, SearchField } from '../parts/search-field.tsx';
import { useOverview } from '../shell/navigation.tsx';
import { capitalised } from '../text/format.ts';
import { localMinute } from '../text/minutes.ts';

export const SEARCH_FIELD_ID = 'memory-search';

export interface Filters {
  search: string;
  type: string;
  status: Status | '';
  /** Local time, as its field holds it. Empty is now. */
  moment: string;
}

export const NO_FILTERS: Filters = { search: '', type: '', status: '', moment: '' };

interface Props {
  filters: Filters;
  onChange: (change: Partial<Filters>) => void;
}

export function FilterBar({ filters, onChange }: Props): ReactNode {
  const { types } = useOverview();
  const { search, type, status } = filters;
  // The field opens on this minute to save typing, but nothing is filtered until it is changed.
  const [openedAt, setOpenedAt] = useState<string | null>(null);
  const isMomentShown = openedAt !== null;

  function toggleMoment(): void {
    setOpenedAt(isMomentShown ? null : localMinute(new Date()));
    onChange({ moment: '' });
  }
  return (
    <search className="filters">
      <SearchField
        id={SEARCH_FIELD_ID}
        command="search"
        placeholder="Words, an identifier or a path"
        value={search}
        onChange={(typed) => onChange({ search: typed })}
      />
      <div className="actions">
        <Choose
          label="Type"
          any="Any type"
          value={type}
          options={types.map(({ name }) => name)}
          onChange={(chosen) => onChange({ type: chosen })}
        />
        <Choose
          label="Status"
          any="In use"
          value={status}
          options={STATUSES}
          onChange={(chosen) => onChange({ status: chosen })}
        />
        <Button aria-pressed={isMomentShown} onClick={toggleMoment}>
          As of…
        </Button>
      </div>
      {openedAt !== null && (
        <input
          type="datetime-local"
          aria-label="As of"
          max="9999-12-31T23:59"
          autoFocus
          defaultValue={openedAt}
          onChange={(event) => onChange({ moment: event.target.value })}
          onKeyDown={leaveField}
        />
      )}
    </search>
  );
}

interface ChooseProps<Value> {
  label: string;
  /** What the choice is called when nothing is chosen. */
  any: string;
  value: Value | '';
  options: readonly Value[];
  onChange: (value: Value | '') => void;
}

function Choose<Value extends string>({
  label,
  any,
  value,
  options,
  onChange,
}: ChooseProps<Value>): ReactNode {
  return (
    <select
      aria-label={label}
      data-chosen={value !== ''}
      value={value}
      onChange={(event) => onChange(event.target.value as Value)}
    >
      <option value="">{any}</option>
      {options.map((option) => (
        <option key={option} value={option}>
          {capitalised(option)}
        </option>
      ))}
    </select>
  );
}
