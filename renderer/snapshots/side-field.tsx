import type { ReactNode } from 'react';
import { useOperation } from '../client/hooks.ts';
import { PathField } from '../parts/path-field.tsx';
import { leaveField } from '../parts/search-field.tsx';
import { dotted, shortTime } from '../text/format.ts';
import { localMinute } from '../text/minutes.ts';
import { daysAgo, type SideDraft } from './sides.ts';

const NAMED = 'snapshot:';

interface Props {
  label: string;
  draft: SideDraft;
  takesFile?: boolean;
  onChange: (draft: SideDraft) => void;
}

/** Chooses now, a named snapshot, a time or a file. */
export function SideField({ label, draft, takesFile, onChange }: Props): ReactNode {
  const named = useOperation('snapshots', {}).data?.named ?? [];
  const { kind, value } = draft;

  function choose(option: string): void {
    if (option === 'time') onChange({ kind: option, value: localMinute(daysAgo(7)) });
    else if (option === 'now' || option === 'file') onChange({ kind: option, value: '' });
    else onChange({ kind: 'snapshot', value: option.slice(NAMED.length) });
  }

  return (
    <div className="form-row">
      <span aria-hidden>{label}</span>
      <select
        aria-label={label}
        value={kind === 'snapshot' ? NAMED + value : kind}
        onChange={(event) => choose(event.target.value)}
      >
        <option value="now">Now</option>
        <option value="time">A time</option>
        {takesFile && <option value="file">An exported file</option>}
        {named.length > 0 && (
          <optgroup label="Saved snapshots">
            {named.map(({ name, time }) => (
              <option key={name} value={NAMED + name}>
                {dotted(name, shortTime(time))}
              </option>
            ))}
          </optgroup>
        )}
      </select>
      {kind === 'time' && (
        <input
          type="datetime-local"
          aria-label={`${label}: time`}
          max="9999-12-31T23:59"
          defaultValue={value}
          onChange={(event) => onChange({ kind, value: event.target.value })}
          onKeyDown={(event) => !event.currentTarget.form && leaveField(event)}
        />
      )}
      {kind === 'file' && (
        <PathField
          label={`${label}: file`}
          path={value}
          onChange={(path) => onChange({ kind, value: path })}
        />
      )}
    </div>
  );
}
