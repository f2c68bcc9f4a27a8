import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Settings } from '../../shared/views.ts';
import { useClient } from '../client/hooks.ts';
import { Button, IconButton } from '../parts/button.tsx';
import { TextField } from '../parts/text-field.tsx';
import { useSaving } from './use-saving.tsx';

export function PatternSettings({ saved: { globs } }: { saved: Settings }): ReactNode {
  const { call } = useClient();
  const { save, failure } = useSaving();
  const [typed, setTyped] = useState('');

  function add(event: { preventDefault: () => void }): void {
    event.preventDefault();
    save(call('configure', { globs: [...globs, typed] }), () => setTyped(''));
  }
  function remove(glob: string): void {
    save(call('configure', { globs: globs.filter((other) => other !== glob) }));
  }

  return (
    <>
      <p className="muted">
        Files that match are read besides those that Memoscope knows. Start from a project’s root,
        or from ~/ for your home.
      </p>
      <form className="field-row" onSubmit={add}>
        <TextField
          label="Pattern"
          placeholder="docs/decisions/*.md"
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit" disabled={typed.trim() === ''}>
          Add
        </Button>
      </form>
      {failure}
      <ul className="lines" aria-label="Patterns">
        {globs.map((glob) => (
          <li key={glob}>
            <span className="path">{glob}</span>
            <IconButton label={`Remove ${glob}`} onClick={() => remove(glob)}>
              <X />
            </IconButton>
          </li>
        ))}
      </ul>
    </>
  );
}
