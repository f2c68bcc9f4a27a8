import { useState, type ReactNode } from 'react';
import { bridge } from '../client/bridge.ts';
import { chordOf } from '../commands/keys.ts';
import { fileName } from '../text/format.ts';
import { Button } from './button.tsx';
import { leaveField } from './search-field.tsx';

interface Props {
  label: string;
  /** Empty while there is none. */
  path: string;
  takesFiles?: boolean;
  takesFolders?: boolean;
  onChange: (path: string) => void;
}

/** Something to read: from the system's picker, or in a browser, which has none for paths, typed. */
export function PathField(props: Props): ReactNode {
  const { label, path, takesFiles = true, takesFolders, onChange } = props;
  if (!bridge) return <TypedPath {...props} />;

  const pick = (kind: 'file' | 'folder'): void =>
    void bridge?.pickToOpen(kind).then((picked) => picked && onChange(picked));
  return (
    <div className="actions path-field" role="group" aria-label={label}>
      {takesFiles && <Button onClick={() => pick('file')}>Choose a file…</Button>}
      {takesFolders && <Button onClick={() => pick('folder')}>Choose a folder…</Button>}
      <span className="path" title={path}>
        {fileName(path)}
      </span>
    </div>
  );
}

/** Counts only once it is whole: half a path is often a folder, and a large one. */
function TypedPath({ label, path, onChange }: Props): ReactNode {
  const [typed, setTyped] = useState(path);
  return (
    <input
      aria-label={label}
      placeholder="The full path, then Enter"
      autoComplete="off"
      spellCheck={false}
      value={typed}
      onChange={(event) => {
        setTyped(event.target.value);
        onChange('');
      }}
      onBlur={() => onChange(typed.trim())}
      onKeyDown={(event) => {
        if (!event.currentTarget.form) return leaveField(event);
        if (chordOf(event.nativeEvent) !== 'enter') return;
        event.preventDefault(); // Enter would otherwise submit the form.
        onChange(typed.trim());
      }}
    />
  );
}
